// The sentences that say where a round stands.

import { gameNamed } from "../../games/index.js";
import { refusalOf } from "../../state/line.js";
import { state } from "../../state/store.js";
import { isMyMove, phaseOf } from "../../state/table.js";
import { amount, capital, count, words } from "../../ui/text.js";
import { nounOf, rulesOf, subject } from "../phrases.js";

/** @import { Keys, Line } from "../../state/line.js" */
/** @import { Table } from "../../state/table.js" */

/**
 * @param {Table} table
 * @returns {[string, string]} what is happening, and a line of detail
 */
export function headline(table) {
  const { keys, setter, guesser, ending, secret } = table;
  const { unit, length } = gameNamed(keys.game);
  const noun = nounOf(keys);
  const stage = words(
    keys.rung && `Rung ${keys.rung}.`,
    keys.round && `Round ${keys.round} of 2.`,
    keys.daily && "Today’s puzzle.",
  );
  switch (phaseOf(table)) {
    case "length":
      return [`How long a ${noun}?`, `${count(length.usual, unit)} is the classic game.`];
    case "setting": {
      if (!isMyMove(table)) return [`${subject(setter)} is choosing…`, words(stage, task(table))];
      const range = keys.length ? "" : `${length.least} to ${count(length.most, unit)}.`;
      return [`Choose a secret ${noun}`, words(stage, range, task(table))];
    }
    case "guessing": {
      const who = isMyMove(table) ? "Your guess" : `${subject(guesser)} is guessing`;
      return [who, words(stage, task(table))];
    }
    default:
      if (!ending) return ["This table has closed", ""];
      return [outcome(table, ending), words(stage, secret && `The ${noun} was ${secret}.`)];
  }
}

/** @param {Table} table */
export function task({ keys }) {
  // A phrase's length counts its spaces and signs too.
  const length = keys.mask?.match(/[^_\p{L}\p{M}]/u) ? undefined : keys.length;

  const rules = rulesOf({ ...keys, length }).join(", ");
  return rules && `${capital(rules)}.`;
}

/**
 * @param {Table} table
 * @param {Keys} ending
 */
function outcome({ keys, turns, guesser }, { result, cause, by, guesses }) {
  const who = subject(by);
  switch (cause) {
    case "gave-up":
      return `${who} gave up`;
    case "quit":
      return `${who} left the game`;
    case "dropped":
      return by ? `${who} lost the connection` : "The connection was lost";
    case "clock":
      return `${who} ran out of time`;
    case "kicked":
      return `An admin removed ${by}`;
    case "shutdown":
      return "The server stopped";
    case "failure":
      return "The server had a fault";
  }
  const effort = gameNamed(keys.game).byLetter
    ? `with ${count(turns.at(-1)?.misses ?? 0, "miss", "misses")}`
    : `in ${count(guesses, "guess", "guesses")}`;
  if (result === "solved") return `${subject(guesser)} solved it ${effort}`;
  return result === "lost" ? `${subject(guesser)} did not find it, ${effort}` : "The round ended";
}

/**
 * What is worth a mention below the board.
 * @param {Table} table
 */
export function note(table) {
  const { remark, verdict, again, gone, closed, ending } = table;
  if (remark?.kind === "ERR") return refusalOf({ ...remark, rows: [], asked: "" });
  if (!ending) return remark ? describeRemark(table, remark) : "";
  const opponent = table.role === "setter" ? table.guesser : table.setter;
  const leavers = [...gone].map((name) => `${name} has left.`).join(" ");
  const rematch = { you: `Waiting for ${opponent}…`, opponent: `${opponent} wants a rematch.` };
  return words(
    verdict && describeVerdict(verdict),
    leavers || (again === "you" || again === "opponent" ? rematch[again] : ""),
    closed && !leavers && "This table has closed.",
  );
}

/**
 * @param {Table} table
 * @param {Line} remark
 */
function describeRemark(table, { kind, name, keys }) {
  const game = gameNamed(table.keys.game);
  switch (`${kind} ${name}`) {
    case "OK hint":
      return words(`Try ${game.spell(keys.guess ?? "")}.`, reason(table, keys));
    case "EVENT guess":
      return keys.solved === "yes" ? "" : fitting(table, keys.after, keys.approx);
    case "EVENT hint":
      return `${keys.name} took a hint.`;
    case "EVENT warning":
      return `${count(keys.seconds, "second")} left for this move.`;
    case "EVENT back":
      return `${keys.name} is back.`;
    case "EVENT renamed":
      return `${keys.from} is now ${keys.name}.`;
    case "EVENT over": {
      const how = keys.result === "solved" ? "solved" : "not solved";
      return `Round 1: ${keys.secret} was ${how} in ${count(keys.guesses, "guess", "guesses")}.`;
    }
    default:
      return "";
  }
}

/**
 * Why a hint is a good guess.
 * @param {Table} table
 * @param {Keys} hint
 */
function reason(table, { candidates, approx, holding, probe }) {
  const [all, noun] = [amount(candidates, approx), nounOf(table.keys)];
  if (candidates === "0") return "No known word fits, so this goes by spelling.";
  if (candidates === "1") return `Only one ${noun} fits.`;
  if (holding) return `It is in ${amount(holding)} of ${all} ${noun}s that fit.`;
  if (probe) return `Not the answer, but the best test of the ${all} that fit.`;
  return `It narrows down the ${all} that fit.`;
}

/**
 * @param {Table} table
 * @param {string | undefined} number
 * @param {string | undefined} approx
 */
function fitting({ keys }, number, approx) {
  const noun = nounOf(keys);
  if (number === "0") return `No ${noun} that the computer knows fits.`;
  return number === "1" ? `One ${noun} fits.` : `${capital(amount(number, approx))} ${noun}s fit.`;
}

/** @param {Line} verdict */
function describeVerdict({ name, keys: { winner, rating, change, message } }) {
  if (name === "unrated") return message ?? "The duel was not rated.";
  const result = winner ? `${winner === state.name ? "You" : winner} won the duel.` : "A draw.";
  return `${result} Your rating is ${rating} (${Number(change) >= 0 ? "+" : ""}${Number(change)}).`;
}
