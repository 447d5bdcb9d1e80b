// The sentences that say where a round stands.

import { COLOURS, lookOf } from "./games.js";
import { isMyMove, phaseOf, state } from "./state.js";

/** @import { Keys } from "./line.js" */
/** @import { Table } from "./state.js" */

/**
 * @param {string | number | undefined} number
 * @param {string} one
 */
export function count(number, one, many = `${one}s`) {
  return `${Number(number).toLocaleString("en")} ${Number(number) === 1 ? one : many}`;
}

/**
 * @param {Table} table
 * @returns {[string, string]} what is happening, and a line of detail
 */
export function headline(table) {
  const { secret } = lookOf(table.game);
  const mine = isMyMove(table);
  switch (phaseOf(table)) {
    case "length":
      return ["How long should the code be?", "Four pegs is the classic game."];
    case "setting": {
      if (!mine) return [`${subject(table.setter)} is choosing a ${secret}…`, ""];
      const { length } = table.seating;
      const size = length ? ` Its length must be ${length}.` : "";
      return [`Choose a secret ${secret}`, `${subject(table.guesser)} will try to find it.${size}`];
    }
    case "guessing":
      return [mine ? "Your guess" : `${subject(table.guesser)} is guessing`, task(table)];
    default:
      return [outcome(table), table.secret ? `The ${secret} was ${table.secret}.` : ""];
  }
}

/** @param {Table} table */
function task({ game, opening, seating }) {
  const size =
    game === "mastermind"
      ? `A code of ${count(opening?.length, "peg")}`
      : `A secret of ${count(opening?.length, opening?.mask?.match(/[^_]/) ? "character" : "letter")}`;
  const limit = seating.guesses ? `, in at most ${count(seating.guesses, "guess", "guesses")}` : "";
  const climb = opening?.rung ? `Rung ${opening.rung}. ` : "";
  return `${climb}${size}${limit}.`;
}

/** @param {Table} table */
function outcome({ ending, opening, setter, guesser, quitter }) {
  const guesses = count(ending?.guesses, "guess", "guesses");
  switch (ending?.result) {
    case "solved":
      return `${subject(guesser)} solved it in ${guesses}`;
    case "lost":
      return `${subject(guesser)} did not find it in ${guesses}`;
    case "timeout":
      return `${subject(opening ? guesser : setter)} ran out of time`;
    default:
      return quitter ? `${subject(quitter)} gave up` : "The round was abandoned";
  }
}

/** @param {string} name */
function subject(name) {
  if (name === state.name) return "You";
  return name === "computer" ? "The computer" : name;
}

/**
 * @param {string} game
 * @param {Keys} turn
 */
export function describeTurn(game, turn) {
  const { n, guess = "", exact, misplaced, hit, mask = "", left } = turn;
  if (hit) {
    const verdict = hit === "yes" ? "right" : "a miss";
    return `${guess} is ${verdict}. ${spellMask(mask)}. ${count(left, "miss", "misses")} left.`;
  }
  const rest = misplaced ? `, ${misplaced} out of place` : "";
  return `Guess ${n}, ${spell(game, guess)}: ${exact} in place${rest}.`;
}

/**
 * @param {string} game
 * @param {string} text
 */
export function spell(game, text) {
  return game === "mastermind" ? [...text].map((peg) => COLOURS[peg] ?? peg).join(" ") : text;
}

/** @param {string} mask */
export function spellMask(mask) {
  return [...mask].map((mark) => ({ _: "blank", " ": "space" })[mark] ?? mark).join(" ");
}

/** @param {Keys} keys */
export function describeCandidates({ candidates, approx }) {
  if (candidates === "0") return "No word that the computer knows fits.";
  return `${approx ? "About " : ""}${count(candidates, "secret fits", "secrets fit")}.`;
}
