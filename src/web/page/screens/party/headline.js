// The sentences that say where a party stands.

import { gameNamed } from "../../games/index.js";
import { count, words } from "../../ui/text.js";
import { describeTerms, nounOf } from "../phrases.js";
import { task } from "../table/headline.js";

/** @import { PartyTable } from "../../state/table.js" */

/** @type {Partial<Record<string, string>>} */
const FINALES = {
  "host-gone": "The host has gone",
  idle: "The party ended, as nothing happened",
  shutdown: "The server stopped",
  failure: "The server had a fault",
};

/**
 * For everyone: a host, a watcher or a player.
 * @param {PartyTable} table
 * @returns {[string, string]}
 */
export function partyHeadline(table) {
  const { party, keys, secret } = table;
  const told = secret && `The ${nounOf(keys)} was ${secret}`;
  if (party.ended)
    return [FINALES[party.ended.cause ?? ""] ?? "The party is over", told && `${told}.`];
  if (party.isUnsaved)
    return ["The results are not saved yet", "The database has failed. The server keeps trying."];
  if (party.stage === "ending") return ["Saving the results…", ""];
  if (party.stage === "gathering") {
    return [
      keys.hosting ? "Start when everyone is in" : `Waiting for ${table.setter} to start`,
      describeTerms(keys),
    ];
  }
  if (!party.over) return [roundOf(table), words(`${gameNamed(keys.game).title}.`, task(table))];
  const { solved, played, next } = party.over;
  const sequel = next === "host" && !keys.hosting && `${table.setter} starts the next.`;
  return [
    told,
    words(`${solved} of ${played} solved it.`, sequel, next === "round" && "The next is coming."),
  ];
}

/**
 * For one who has a board.
 * @param {PartyTable} table
 * @returns {[string, string]}
 */
export function playerHeadline(table) {
  const { party, ending, turns, keys } = table;
  if (party.stage !== "round") return partyHeadline(table);
  if (!ending) return ["Your guess", task(table)];
  const { n, misses } = turns.at(-1) ?? {};
  const effort = gameNamed(keys.game).byLetter
    ? `with ${count(misses, "miss", "misses")}`
    : `in ${count(n, "guess", "guesses")}`;
  return [
    ending.result === "solved" ? `Solved ${effort}` : "You did not find it",
    "Waiting for the others.",
  ];
}

/** @param {PartyTable} table */
export function roundOf({ keys: { round, rounds } }) {
  return round ? words(`Round ${round}`, rounds && `of ${rounds}`) : "";
}
