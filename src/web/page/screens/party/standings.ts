import { measureOf, titleOf } from "../../games/index.ts";
import { t } from "../../locale.ts";
import { h } from "../../preact.js";
import { lastParty, lastPartyKey } from "../../state/memory.ts";
import { actions, card, div, empty, heading, muted, rankTable, sheet } from "../../ui/layout.ts";
import { loaded, usePages } from "../../ui/query.ts";
import { minutes } from "../../ui/text.ts";

/**
 * The standings of a party under way, or its results once it has ended.
 * @param props with `top`, only so many rows and one's own
 */
export function Standings({ table: { party, keys }, top }: { table: PartyTable; top?: number }) {
  const version = `${party.over?.round} ${party.removals}`;
  const line = party.ended ? `/results ${party.ended.party}` : "/standings";
  const { reply, pager } = usePages(line, { version });
  return [loaded(reply, (reply) => standingsTable(keys.game, reply, top)), !top && pager];
}

/** The screen of a party that has ended. */
export function Results({ argument: id }: { argument: string }) {
  const { reply, pager } = usePages(`/results ${id}`);
  return sheet(
    heading(t("page-results")),
    loaded(reply, (reply) => {
      const { game, host, rounds, total, party } = reply.keys;
      const hostKey = party === lastParty.get() ? lastPartyKey.get() : "";
      const size = { rounds: Number(rounds), players: Number(total) };
      return [
        muted(t("page-results-summary", { ...size, game: titleOf(game), host })),
        card(standingsTable(game, reply), pager, actions(downloads(party, hostKey))),
      ];
    }),
  );
}

/** The reply's own keys are the reader's row, which may belong on another page. */
function withOwnRow({ rows, keys }: Message, top?: number) {
  const isOwn = (row: Keys) => row.name === keys.name;
  const shown = rows.slice(0, top);
  if (!keys.rank || shown.some(isOwn)) return shown;
  return Number(keys.rank) < Number(shown[0]?.rank) ? [keys, ...shown] : [...shown, keys];
}

function standingsTable(game: string | undefined, reply: Message, top?: number) {
  const rows = withOwnRow(reply, top);
  if (rows.length === 0) return empty(t("page-no-standings"));
  const measure = measureOf(game);
  const titles = [t("page-player"), t("page-solved-column"), t(`page-${measure}`), t("page-time")];
  const cellsOf = ({ name, solved, ms, [measure]: effort }: Keys) => [
    h("b", null, name),
    solved,
    effort,
    minutes(Math.round(Number(ms) / 1000)),
  ];
  return rankTable(rows, titles, cellsOf, "standings", reply.keys.name);
}

/** @param hostKey with it, there is also a file that has the guesses as they were made */
export function downloads(id: string | undefined, hostKey?: string) {
  const file = (path: string, name: string, label: string) =>
    h("a", { class: "download", href: `results/${path}`, download: name }, label);
  return ["csv", "json"].map((ending) => {
    const format = ending.toUpperCase();
    return div(
      "downloads",
      file(`${id}.${ending}`, `results.${ending}`, t("page-download", { format })),
      file(`${id}-totals.${ending}`, `totals.${ending}`, t("page-download-totals", { format })),
      hostKey &&
        file(`${hostKey}.${ending}`, `guesses.${ending}`, t("page-download-guesses", { format })),
    );
  });
}
