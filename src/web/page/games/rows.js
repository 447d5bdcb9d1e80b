// The board of a game whose guesses are rows, each with its answer beside it.

import { h } from "../preact.js";
import { pins, unseen } from "../ui/pieces.js";

/** @import { Keys } from "../state/line.js" */
/** @import { Round } from "../state/table.js" */
/** @import { Children } from "../preact.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {Round} round
 * @param {Children} draft
 * @param {(turn: Keys) => Children} answer
 */
export function rowsBoard(game, { turns, keys }, draft, answer) {
  const number = (/** @type {unknown} */ n) => h("span", { class: "number" }, String(n));
  const next = Number(turns.at(-1)?.n ?? 0) + 1;
  return h(
    "div",
    { class: `rows ${game.name} ${Number(keys.length) > (game.isCode ? 6 : 9) ? "long" : ""}` },
    h(
      "ol",
      { "aria-label": "Guesses" },
      turns.map((turn) =>
        h(
          "li",
          { key: turn.n, class: "turn" },
          unseen(game.describe(turn)),
          h("span", { class: "number", "aria-hidden": "true" }, turn.n),
          game.row(game.split(turn.guess ?? ""), turn),
          h("span", { class: "answer", "aria-hidden": "true" }, answer(turn)),
        ),
      ),
    ),
    draft && h("div", { class: "turn" }, number(next), draft),
  );
}

/**
 * An answer of two numbers, as pins and in words.
 * @param {Keys} turn
 * @param {number} length
 * @param {[string, string]} labels
 */
export function pinned({ exact, misplaced }, length, [first, second]) {
  const counts = { exact: Number(exact), misplaced: Number(misplaced) };
  return [
    pins({ ...counts, none: length - counts.exact - counts.misplaced }),
    h("span", null, tally(exact, first), tally(misplaced, second)),
  ];
}

/**
 * @param {string | undefined} number
 * @param {string} label
 */
export function tally(number, label) {
  return h("span", { class: "tally" }, h("b", null, number), ` ${label}`);
}
