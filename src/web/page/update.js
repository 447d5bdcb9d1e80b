// What each of the server's lines does to the state, and what a screen reader is told of it.

import { announce } from "./dom.js";
import { count, describeCandidates, describeTurn, headline } from "./phrases.js";
import { goToLobby, opponentOf, phaseOf, state } from "./state.js";

/** @import { Message } from "./connection.js" */
/** @import { Keys } from "./line.js" */
/** @import { Table } from "./state.js" */

const CHAT_LINES = 200;

/** @param {Message} message */
export function update(message) {
  const line = `${message.kind} ${message.name}`;
  if (message.kind === "BYE") state.farewell = { ...message.keys, reason: message.name };
  ANYWHERE[line]?.(message);
  if (state.table) AT_TABLE[line]?.(state.table, message);
}

/** @type {Partial<Record<string, (message: Message) => void>>} */
const ANYWHERE = {
  "OK mode": ({ keys }) => Object.assign(state, { link: "open", farewell: null, name: keys.name }),
  "OK name": ({ keys }) => Object.assign(state, { name: keys.name }),
  "OK play": ({ keys, asked }) =>
    Object.assign(state, { table: null, notice: null, awaited: keys.game, errand: asked }),
  "OK accept": ({ keys }) => {
    state.challenges.delete(keys.name ?? "");
    goToLobby();
  },
  "OK decline": ({ keys }) => state.challenges.delete(keys.name ?? ""),
  "OK watch": (message) => {
    state.errand = message.asked;
    sit(message.keys, message.rows);
  },
  "OK resume": ({ keys, rows }) => {
    state.name = keys.name ?? state.name;
    sit(keys, rows);
  },
  "OK leave": () => {
    if (state.table?.role && phaseOf(state.table) !== "over") state.table.quitter = state.name;
    else goToLobby();
  },
  "EVENT paired": ({ keys }) => sit(keys),
  "EVENT seated": ({ keys }) => sit(keys),
  "EVENT challenge": ({ keys }) => state.challenges.set(keys.from ?? "", keys),
  "EVENT withdrawn": ({ keys }) => state.challenges.delete(keys.from ?? ""),
};

/** @type {Partial<Record<string, (table: Table, message: Message) => void>>} */
const AT_TABLE = {
  "OK secret": (table, { asked }) => {
    table.secret = asked.slice("/secret ".length);
  },
  "OK random": (table, { keys }) => {
    table.secret = keys.secret ?? "";
  },
  "OK guess": addTurn,
  "OK hint": (table, { keys }) => remark(table, `Try ${keys.guess}. ${describeCandidates(keys)}`),
  "OK review": (table, { rows }) => {
    table.review = rows;
  },
  "OK again": (table) => {
    table.rematch = "asked";
  },
  "OK say": (table, { asked }) => hear(table, state.name, asked.slice("/say ".length)),
  "EVENT say": (table, { keys }) => hear(table, keys.from ?? "", keys.text ?? ""),
  "EVENT ask": (table, { keys }) => {
    table.asksLength = keys.what === "length";
  },
  "EVENT start": (table, { keys }) => {
    table.opening = keys;
    restartClock(table);
  },
  "EVENT guess": addTurn,
  "EVENT over": end,
  "EVENT warning": (table, { keys }) => {
    table.deadline = after(keys.seconds);
    remark(table, `You have ${count(keys.seconds, "second")} left for this move.`);
  },
  "EVENT away": (table, { keys }) => {
    table.away.set(keys.name ?? "", after(keys.seconds));
    remark(table, `${keys.name} lost their connection, and has ${keys.seconds} seconds to return.`);
  },
  "EVENT back": (table, { keys }) => {
    table.away.delete(keys.name ?? "");
    remark(table, `${keys.name} is back.`);
  },
  "EVENT hint": (table, { keys }) => remark(table, `${keys.name} took a hint.`),
  "EVENT again": (table, { keys }) => {
    table.rematch = "offered";
    remark(table, `${keys.name} wants a rematch.`);
  },
  "EVENT left": (table, { keys }) => close(table, `${keys.name} has left.`),
  "EVENT closed": (table) => close(table, "This table has closed."),
};

/**
 * Starts a round's state. The score and the chat last as long as the table.
 * @param {Keys} keys
 * @param {Keys[]} turns the round so far, for one who arrives in the middle
 */
function sit(keys, turns = []) {
  const before = state.table?.id === keys.table ? state.table : null;
  const nameOf = (/** @type {string} */ role) =>
    keys[role] ?? (keys.role === role ? state.name : keys.opponent) ?? "";
  /** @type {Table} */
  const table = {
    id: keys.table ?? "",
    game: keys.game ?? "",
    role: keys.role,
    setter: nameOf("setter"),
    guesser: nameOf("guesser"),
    seating: keys,

    opening: keys.started === "yes" ? keys : null,
    turns,
    ending: null,
    secret: keys.secret ?? "",
    asksLength: false,
    quitter: "",
    deadline: after(keys.remaining ?? keys.seconds),
    away: new Map(),
    wins: before?.wins ?? new Map(),
    rematch: "",
    closed: false,
    remark: "",
    review: null,
    chat: before?.chat ?? [],
  };
  Object.assign(state, { table, awaited: "", notice: null });
}

/**
 * @param {Table} table
 * @param {Message} message
 */
function addTurn(table, { keys }) {
  table.turns.push(keys);
  table.remark = keys.candidates && keys.solved === "no" ? describeCandidates(keys) : "";
  restartClock(table);
  announce(describeTurn(table.game, keys));
}

/**
 * @param {Table} table
 * @param {Message} message
 */
function end(table, { keys }) {
  const wins = new Map([
    [table.setter, Number(keys.setter_wins)],
    [table.guesser, Number(keys.guesser_wins)],
  ]);
  const haveWon = table.role && (wins.get(state.name) ?? 0) > (table.wins.get(state.name) ?? 0);
  if (keys.result === "abandoned" && haveWon) table.quitter ||= opponentOf(table);
  // A seat is kept only until the round ends.
  const closed = table.role !== undefined && table.away.size > 0;
  Object.assign(table, { ending: keys, secret: keys.secret ?? "", deadline: 0, wins, closed });
  table.remark = "";
  table.away.clear();
  announce(headline(table).join(". "));
}

/**
 * @param {Table} table
 * @param {string} why
 */
function close(table, why) {
  Object.assign(table, { closed: true, rematch: "", deadline: 0 });
  remark(table, why);
}

/**
 * @param {Table} table
 * @param {string} text
 */
function remark(table, text) {
  table.remark = text;
  announce(text);
}

/**
 * @param {Table} table
 * @param {string} from
 * @param {string} text
 */
function hear(table, from, text) {
  table.chat.push({ from, text });
  if (table.chat.length > CHAT_LINES) table.chat.shift();
}

/** @param {Table} table */
function restartClock(table) {
  table.deadline = after(table.seating.seconds);
}

/** @param {string | undefined} seconds */
function after(seconds) {
  return seconds ? Date.now() + Number(seconds) * 1000 : 0;
}
