// Pegs, tiles and pins.

import { make } from "./dom.js";
import { COLOURS } from "./games.js";

const graphemes = new Intl.Segmenter();

/**
 * What a reader sees as the letters of a text, or the pegs of a code.
 * @param {string} game
 * @param {string} text
 */
export function split(game, text) {
  const tidy = game === "mastermind" ? text.toUpperCase().replace(/[\s,]/g, "") : text.trim();
  return Array.from(graphemes.segment(tidy), ({ segment }) => segment);
}

/**
 * A row of pegs or tiles. An empty mark is a hole, and null is a piece face down.
 * @param {string} game
 * @param {(string | null)[]} marks
 */
export function pieces(game, marks) {
  const row = make("span", { class: "pieces", dir: "auto", "aria-hidden": "true" });
  row.append(...marks.map((mark) => make("span", { class: classOf(game, mark) }, mark ?? "?")));
  row.style.setProperty("--count", String(marks.length));
  return row;
}

/**
 * @param {string} game
 * @param {string | null} mark
 */
function classOf(game, mark) {
  const shape = { mastermind: "peg", hangman: "slot" }[game] ?? "tile";
  if (mark === null) return `${shape} covered`;
  if (mark === "") return `${shape} hole`;
  if (mark === " ") return `${shape} gap`;
  return game === "mastermind" ? `${shape} ${COLOURS[mark] ?? ""}` : shape;
}

/** @param {string} mask */
export function maskPieces(mask) {
  const marks = split("hangman", mask).map((mark) => (mark === "_" ? "" : mark));
  return pieces("hangman", marks);
}

/** @param {Record<string, number>} counts how many pins of each class */
export function pins(counts) {
  const all = Object.entries(counts).flatMap(([kind, count]) =>
    Array.from({ length: count }, () => make("i", { class: kind })),
  );
  return make("span", { class: "pins", "aria-hidden": "true" }, ...all);
}
