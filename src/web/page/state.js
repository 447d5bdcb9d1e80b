// All that the page knows. The server's lines change it, and the views draw it.

/** @import { Keys } from "./line.js" */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {string | undefined} role none for a watcher
 * @property {string} setter
 * @property {string} guesser
 * @property {Keys} seating the keys of `paired`
 * @property {Keys | null} opening the keys of `start`, once there is a secret
 * @property {Keys[]} turns
 * @property {Keys | null} ending the keys of `over`
 * @property {string} secret empty while unknown
 * @property {boolean} asksLength
 * @property {string} quitter who gave the round up, if that is known
 * @property {number} deadline when the move's time is up; 0 if unknown or unlimited
 * @property {Map<string, number>} away until when each dropped player's seat is kept
 * @property {Map<string, number>} wins
 * @property {"" | "asked" | "offered"} rematch
 * @property {boolean} closed no further round can start here
 * @property {string} remark the latest thing worth a mention
 * @property {Keys[] | null} review
 * @property {{ from: string, text: string }[]} chat
 */

/** @typedef {{ text: string, offer?: { label: string, command: string } }} Notice */

export const state = {
  /** @type {"connecting" | "open" | "retrying" | "ended"} */
  link: "connecting",
  /** The server's last word, if it said `BYE`. @type {Keys | null} */
  farewell: null,
  name: "",
  /** The `/play` or `/watch` that led to where the player is. */
  errand: "",
  /** The game that is being waited for. */
  awaited: "",
  /** @type {Table | null} */
  table: null,
  /** @type {Map<string, Keys>} */
  challenges: new Map(),
  /** @type {Notice | null} */
  notice: null,
};

/** @param {Table} table */
export function phaseOf(table) {
  if (table.ending || table.closed) return "over";
  if (table.opening) return "guessing";
  return table.asksLength ? "length" : "setting";
}

/** @param {Table} table */
export function isMyMove(table) {
  const phase = phaseOf(table);
  return phase !== "over" && table.role === (phase === "setting" ? "setter" : "guesser");
}

/** @param {Table} table */
export function opponentOf(table) {
  return table.role === "setter" ? table.guesser : table.setter;
}

/** @param {Table} table */
export function isSolo(table) {
  return table.role !== undefined && opponentOf(table) === "computer";
}

export function goToLobby() {
  Object.assign(state, { table: null, awaited: "", errand: "" });
}
