import { useState } from "preact/hooks";
import { gameNamed } from "../../games/index.js";
import { h } from "../../preact.js";
import { state } from "../../state/store.js";
import { Pager } from "../../ui/controls.js";
import { loaded, useQuery } from "../../ui/query.js";
import { minutes } from "../../ui/text.js";

/** @import { Keys } from "../../state/line.js" */
/** @import { PartyTable } from "../../state/table.js" */

/**
 * The standings of a party under way, or its results once it has ended.
 * @param {{ table: PartyTable, top?: number }} props with `top`, only so many rows and one's own
 */
export function Standings({ table: { party, keys }, top }) {
  const [page, onPage] = useState(1);
  const line = party.ended ? `/results ${party.ended.party}` : "/standings";
  const reply = useQuery(`${line} ${page}`, { version: `${party.over?.round} ${party.removals}` });
  return [
    loaded(reply, ({ rows }) =>
      standingsTable(
        keys.game,
        rows.filter(({ name }, index) => !top || index < top || name === state.name),
      ),
    ),
    !top && h(Pager, { page, onPage, hasMore: page < Number(reply?.keys.pages) }),
  ];
}

/**
 * @param {string | undefined} game
 * @param {Keys[]} rows
 */
export function standingsTable(game, rows) {
  const { byLetter } = gameNamed(game);
  const titles = ["Rank", "Player", "Solved", byLetter ? "Misses" : "Guesses", "Time"];
  if (rows.length === 0) return h("p", { class: "muted empty" }, "Nobody has played a round.");
  return h(
    "table",
    { class: "standings" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        titles.map((title) => h("th", null, title)),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map(({ rank, name, solved, guesses, misses, ms }) =>
        h(
          "tr",
          { class: name === state.name ? "own" : "" },
          [
            rank,
            h("b", null, name),
            solved,
            byLetter ? misses : guesses,
            minutes(Math.round(Number(ms) / 1000)),
          ].map((cell) => h("td", null, cell)),
        ),
      ),
    ),
  );
}

/** @param {string | undefined} id */
export function downloads(id) {
  return ["csv", "json"].map((format) =>
    h(
      "a",
      { class: "download", href: `results/${id}.${format}`, download: `results.${format}` },
      `Download ${format.toUpperCase()}`,
    ),
  );
}
