// The board: the secret, the guesses so far, and hangman's mask and figure.

import { byId, list, make, show } from "./dom.js";
import { count, describeTurn, spell, spellMask } from "./phrases.js";
import { maskPieces, pieces, pins, split } from "./pieces.js";
import { phaseOf } from "./state.js";

/** @import { Keys } from "./line.js" */
/** @import { Table } from "./state.js" */

/**
 * @param {Table} table
 * @param {boolean} revealed whether a setter wants their secret on the screen
 */
export function drawBoard(table, revealed) {
  const { game, opening, turns } = table;
  const isHangman = game === "hangman";
  const isOver = phaseOf(table) === "over";
  const secret = isOver || revealed ? table.secret : "";
  show({
    interlude: phaseOf(table) === "setting" && table.role !== "setter",
    secret: opening && (!isHangman || (secret && !isOver)),
    hangman: opening && isHangman,
    history: turns.length > 0,
  });
  byId("board").dataset.game = game;
  drawSecret(game, secret, Number(opening?.length ?? 0));
  if (opening && isHangman) drawHangman(turns.at(-1) ?? opening, isOver ? secret : "");
  if (list("history", turns, (turn) => (isHangman ? chip(turn) : row(game, turn)))) {
    byId("history").scrollTop = byId("history").scrollHeight;
  }
}

/**
 * @param {string} game
 * @param {string} secret empty while it is covered
 * @param {number} length
 */
function drawSecret(game, secret, length) {
  const marks = secret ? split(game, secret) : Array.from({ length }, () => null);
  const spoken = secret && `The secret is ${spell(game, marks.join(""))}.`;
  byId("secret").replaceChildren(pieces(game, marks), unseen(spoken));
}

/**
 * @param {Keys} latest the last guess, or the opening
 * @param {string} secret to fill the gaps with, once the round is over
 */
function drawHangman({ mask = "", figure = "", misses = "0", left }, secret) {
  const word = maskPieces(mask);
  for (const [index, letter] of split("hangman", secret).entries()) {
    const slot = word.children[index];
    if (slot?.classList.replace("hole", "unfound")) slot.textContent = letter;
  }
  byId("hangman").replaceChildren(
    make("p", { class: "figure", "aria-hidden": "true" }, figure),
    make(
      "p",
      { class: "lives" },
      pins({ spent: Number(misses), none: Number(left) }),
      `${count(left, "miss", "misses")} left`,
    ),
    word,
    unseen(spellMask(mask)),
  );
}

/**
 * @param {string} game
 * @param {Keys} turn
 */
function row(game, turn) {
  const marks = split(game, turn.guess ?? "");
  const [exact, misplaced] = [Number(turn.exact), Number(turn.misplaced ?? 0)];
  const score = make("span", { class: "score", "aria-hidden": "true" });
  const tally = (/** @type {number} */ number, /** @type {string} */ label) =>
    make("span", { class: number ? "" : "zero" }, make("b", {}, String(number)), ` ${label}`);
  const tallies = make("span", { class: "tallies" }, tally(exact, "in place"));
  if (turn.misplaced) {
    tallies.append(tally(misplaced, "out of place"));
    const marked = pins({ exact, misplaced, none: marks.length - exact - misplaced });
    marked.style.setProperty("--columns", String(Math.min(3, Math.ceil(marks.length / 2))));
    score.append(marked);
  }
  score.append(tallies);
  return make(
    "li",
    { class: turn.solved === "yes" ? "turn solved" : "turn" },
    make("span", { class: "number", "aria-hidden": "true" }, turn.n ?? ""),
    pieces(game, marks),
    score,
    unseen(describeTurn(game, turn)),
  );
}

/** @param {Keys} turn */
function chip({ guess = "", hit }) {
  const verdict = hit === "yes" ? "hit" : "miss";
  return make("li", { class: `chip ${verdict}` }, guess, unseen(`, a ${verdict}`));
}

/** @param {string} text */
function unseen(text) {
  return make("span", { class: "unseen" }, text);
}
