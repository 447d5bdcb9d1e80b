// What the games share: words as secrets, and boards whose guesses are rows.

import { t } from "../locale.js";
import { h } from "../preact.js";
import { div, span, unseen } from "../ui/layout.js";
import { pieces, pins } from "../ui/pieces.js";
import { lettersOf } from "../ui/text.js";

/** The part of a game whose secret is a word. */
export const OF_WORDS = /** @type {const} */ ({
  noun: "word",
  unit: "letter",
  split: (/** @type {string} */ text) => lettersOf(text.trim()),
  spell: (/** @type {string} */ text) => text,
});

/** Tiles that tell nothing, until they are the secret. @type {Game["row"]} */
export const plainRow = (marks, turn) =>
  pieces(marks, () => (turn?.solved === "yes" ? "tile placed" : "tile"));

/**
 * @param {Game} game
 * @param {Keys[]} turns
 * @param {(row: Children, turn: Keys) => Children} surround adds what stands beside a row
 */
export function turnList(game, turns, surround = (row) => row) {
  const items = turns.map((turn) => {
    const row = game.row(game.split(turn.guess ?? ""), turn);
    return h(
      "li",
      { key: turn.n, class: "turn" },
      unseen(game.describe(turn)),
      surround(row, turn),
    );
  });
  return h("ol", { "aria-label": t("page-guesses") }, items);
}

/**
 * Numbered rows, each with its answer beside it.
 * @param {Game} game
 * @param {Round} round
 * @param {Children} draft
 * @param {(turn: Keys) => Children[]} talliesOf the answer in words
 */
export function rowsBoard(game, { turns, keys }, draft, talliesOf) {
  const [length, next] = [Number(keys.length), Number(turns.at(-1)?.n ?? 0) + 1];
  /** @param {Keys} turn */
  function answer(turn) {
    const tallies = talliesOf(turn).map((tally) => span("tally", tally));
    return game.isCode ? [pins(turn, length), h("span", null, tallies)] : tallies;
  }
  return div(
    `rows ${game.name} ${length > (game.isCode ? 6 : 9) ? "long" : ""}`,
    turnList(game, turns, (row, turn) => [
      h("span", { class: "number", "aria-hidden": "true" }, turn.n),
      row,
      h("span", { class: "answer", "aria-hidden": "true" }, answer(turn)),
    ]),
    draft && div("turn", span("number", next), draft),
  );
}

/**
 * The arguments of a message that tells a guess of a code, and its answer.
 * @param {Game} game
 * @param {Keys} turn
 */
export function scoreOf({ spell }, { n, guess = "", exact, misplaced }) {
  return { n, guess: spell(guess), exact: Number(exact), misplaced: Number(misplaced) };
}
