import { measureOf, titleOf } from "../../games/index.js";
import { t } from "../../locale.js";
import { h } from "../../preact.js";
import { state } from "../../state/store.js";
import { actions, card, empty, heading, muted, rankTable, sheet } from "../../ui/layout.js";
import { loaded, usePages } from "../../ui/query.js";
import { minutes } from "../../ui/text.js";

/**
 * The standings of a party under way, or its results once it has ended.
 * @param {{ table: PartyTable, top?: number }} props with `top`, only so many rows and one's own
 */
export function Standings({ table: { party, keys }, top }) {
  const version = `${party.over?.round} ${party.removals}`;
  const line = party.ended ? `/results ${party.ended.party}` : "/standings";
  const { reply, pager } = usePages(line, { version });
  /** @type {(row: Keys, index: number) => boolean} */
  const isShown = ({ name }, index) => !top || index < top || name === state.name;
  return [
    loaded(reply, ({ rows }) => standingsTable(keys.game, rows.filter(isShown))),
    !top && pager,
  ];
}

/**
 * The screen of a party that has ended.
 * @param {{ argument: string }} props
 */
export function Results({ argument: id }) {
  const { reply, pager } = usePages(`/results ${id}`);
  return sheet(
    heading(t("page-results")),
    loaded(reply, ({ rows, keys: { game, host, rounds, total, party } }) => {
      const size = { rounds: Number(rounds), players: Number(total) };
      return [
        muted(t("page-results-summary", { ...size, game: titleOf(game), host })),
        card(standingsTable(game, rows), pager, actions(downloads(party))),
      ];
    }),
  );
}

/**
 * @param {string | undefined} game
 * @param {Keys[]} rows
 */
function standingsTable(game, rows) {
  if (rows.length === 0) return empty(t("page-no-standings"));
  const measure = measureOf(game);
  const titles = [t("page-player"), t("page-solved-column"), t(`page-${measure}`), t("page-time")];
  /** @param {Keys} row */
  const cellsOf = ({ name, solved, ms, [measure]: effort }) => [
    h("b", null, name),
    solved,
    effort,
    minutes(Math.round(Number(ms) / 1000)),
  ];
  return rankTable(rows, titles, cellsOf, "standings");
}

/** @param {string | undefined} id */
export function downloads(id) {
  return ["csv", "json"].map((format) =>
    h(
      "a",
      { class: "download", href: `results/${id}.${format}`, download: `results.${format}` },
      t("page-download", { format: format.toUpperCase() }),
    ),
  );
}
