// A table as the server has described it, and what can be read off that.

/** @typedef {{ n: number, from: string, text: string }} Said */

/**
 * @typedef {object} Round What a board shows, live or replayed.
 * @property {Keys} keys those of `paired`, and of `start` once there is a secret
 * @property {Keys[]} turns
 * @property {Keys | null} ending the keys of `over`
 * @property {string} secret empty while unknown
 */

/**
 * @typedef {object} Seats
 * @property {string} id
 * @property {string | undefined} role none for a watcher
 * @property {string} setter
 * @property {string} guesser
 * @property {Keys} score `setter_wins` and `guesser_wins`
 * @property {boolean} started
 * @property {boolean} asksLength
 * @property {number} deadline when the move's time is up; 0 if there is no clock
 * @property {Map<string, number>} away until when each dropped player's seat is kept
 * @property {Set<string>} gone who has left for good
 * @property {boolean} closed
 * @property {string | undefined} again who wants a rematch: `you` or `opponent`
 * @property {Line | null} verdict `EVENT rated` or `EVENT unrated`
 * @property {Line | null} remark the latest line that is worth a mention
 * @property {Said[]} chat
 * @property {string} draft the move that is being typed
 * @property {boolean} isSuggested the draft is a hint, which typing replaces
 * @property {{ text: string }[]} sending guesses that the server has yet to answer
 */

/**
 * @typedef {object} Party
 * @property {string} stage `gathering`, `round`, `between`, `ending` or `ended`
 * @property {boolean} locked
 * @property {boolean} barred newcomers from a banned player's address need the host's consent
 * @property {number} removals the players who were put out, and so have left the standings
 * @property {number} players
 * @property {Map<string, Keys>} members each one's progress; whole only for a host or a watcher
 * @property {Keys | null} over the keys of `over`, between rounds
 * @property {Keys | null} ended the keys of `ended`
 * @property {boolean} isUnsaved
 */

/** @typedef {Round & Seats & { party?: Party }} Table In a party, the host is the setter. */
/** @typedef {Table & { party: Party }} PartyTable */

/**
 * @param {Table | null} table
 * @returns {table is PartyTable}
 */
export function isParty(table) {
  return table?.party !== undefined;
}

/** @param {Table} table */
export function phaseOf(table) {
  if (table.ending || table.closed) return "over";
  if (table.started) return "guessing";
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

/**
 * Whether this player has a seat in a round, or a party, that has not ended.
 * @param {Table | null} table
 */
export function isInRound(table) {
  if (table?.role === undefined) return false;
  return table.party ? !table.closed : phaseOf(table) !== "over";
}

/**
 * Whether to leave now would throw something away.
 * @param {Table | null} table
 */
export function hasStake(table) {
  if (!table || !isInRound(table)) return false;
  if (table.party) return table.keys.hosting === "yes" || table.party.stage !== "gathering";
  if (isSolo(table)) return table.role === "guesser" && table.turns.length > 0;
  return table.started || table.keys.rated === "yes";
}

/**
 * Names the point that a table has reached. A move is meant for one such moment.
 * @param {Table} table
 */
export function momentOf(table) {
  const { id, role, keys, turns } = table;
  return [id, role, keys.rung ?? keys.round, phaseOf(table), turns.at(-1)?.n].join(" ");
}
