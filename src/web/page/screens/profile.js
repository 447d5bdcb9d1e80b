// An account's record: its figures for each game, and its past rounds.

import { useState } from "preact/hooks";
import { gameNamed } from "../games/index.js";
import { h } from "../preact.js";
import { state } from "../state/store.js";
import { chart } from "../ui/chart.js";
import { heading, Pager } from "../ui/controls.js";
import { loaded, useQuery } from "../ui/query.js";
import { count, words } from "../ui/text.js";

/** @import { Keys } from "../state/line.js" */

const GAMES_A_PAGE = 20;

/** @param {{ argument: string }} props */
export function Profile({ argument: name }) {
  const stats = useQuery(`/stats ${name}`);
  return h(
    "div",
    { class: "sheet" },
    h(
      "div",
      { class: "titled" },
      heading(stats?.keys.name ?? name),
      state.registered && name === state.name && h("a", { href: "#/account" }, "Your account"),
    ),
    loaded(stats, ({ rows }) => [
      h(
        "div",
        { class: "columns" },
        rows
          .filter(({ played, duels, best_streak, rung }) =>
            [played, duels, best_streak, rung].some(Number),
          )
          .map(record),
      ),
      h(PastGames, { name }),
    ]),
  );
}

/** @param {Keys} row */
function record({ game, played, solved, mean, rating, duels, spread, streak, best_streak, rung }) {
  const figures = [
    ["Played", played],
    ["Solved", solved],
    ["Mean guesses", mean && Number(mean).toFixed(1)],
    ["Rating", Number(duels) > 0 && rating],
  ];
  return h(
    "section",
    { key: game, class: "card" },
    h(
      "h2",
      null,
      gameNamed(game).title,
      " ",
      Number(duels) > 0 && h("small", null, count(duels, "duel")),
    ),
    h(
      "dl",
      { class: "figures" },
      figures.map(([label, value]) =>
        h("div", null, h("dt", null, label), h("dd", null, value || "–")),
      ),
    ),
    h(
      "p",
      { class: "muted streaks" },
      words(
        Number(best_streak) > 0 && `Daily streak ${streak}, at best ${best_streak}.`,
        Number(rung) > 0 && `Highest rung ${rung}.`,
      ),
    ),
    spread && chart(spread, gameNamed(game).byLetter ? "misses" : "guesses"),
  );
}

/** @param {{ name: string }} props */
function PastGames({ name }) {
  const [page, onPage] = useState(1);
  const games = useQuery(`/games ${name} ${page}`);
  return h(
    "section",
    { class: "card" },
    h("h2", null, "Past rounds"),
    loaded(games, ({ rows }) =>
      rows.length === 0
        ? h("p", { class: "muted empty" }, page > 1 ? "No more." : "None yet.")
        : h("ul", { class: "list" }, rows.map(pastGame)),
    ),
    h(Pager, { page, onPage, hasMore: games?.rows.length === GAMES_A_PAGE }),
  );
}

/** @param {Keys} row */
function pastGame(row) {
  const title = `${gameNamed(row.game).title}: ${describeResult(row)}`;
  return h(
    "li",
    { key: row.id },
    h(
      "span",
      null,
      h("a", { href: `#/replay/${row.id}` }, title),
      " ",
      h("small", null, describePlayers(row)),
    ),
  );
}

/** @param {Keys} row */
export function describeResult({ result, guesses }) {
  const how = { solved: "solved in", lost: "not found in", timeout: "out of time after" };
  const known = result === "solved" || result === "lost" || result === "timeout";
  return `${known ? how[result] : "abandoned after"} ${count(guesses, "guess", "guesses")}`;
}

/** @param {Keys} row */
export function describePlayers({ setter, guesser, rated, date }) {
  const day =
    date && new Date(date).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" });
  return words(
    `${setter} set, ${guesser} guessed`,
    rated === "yes" && "· rated",
    day && `· ${day}`,
  );
}
