// What each of the server's lines does to the table.

import { argumentOf } from "./line.ts";
import { halfTyped, rungs } from "./memory.ts";
import { keepQuizTry } from "./quiz.ts";
import { after, dismiss, dropPartyName, set, state, takePartyName } from "./store.ts";
import { momentOf } from "./table.ts";
import { ladderOf } from "./terms.ts";

const CHAT_LINES = 200;

export const AT_TABLE: Partial<Record<string, (table: Table, message: Message) => void>> = {
  "OK secret": (table, message) => {
    table.secret = argumentOf(message);
  },
  "OK random": (table, { keys }) => {
    table.secret = keys.secret ?? "";
  },
  "OK guess": addTurn,
  "OK history": (table, { rows }) => {
    table.turns = rows;
  },
  "OK hint": remark,
  "OK again": (table, { keys }) => {
    Object.assign(table, { again: "you", proposal: keys.proposal });
    if (state.terms.daily) state.terms = { ...state.terms, daily: "", vs: "computer" };
  },
  "OK say": (table, { keys }) => hear(table, { ...keys, from: state.name }),

  "EVENT ask": (table, { keys }) => {
    table.asksLength = keys.what === "length";
  },
  "EVENT start": (table, message) => {
    const { keys } = message;
    Object.assign(table.keys, keys, { clue: keys.clue });
    // The clock runs on for a secret that replaces another.
    if (keys.replaced) return Object.assign(table, { draft: "", remark: message });
    Object.assign(table, { started: true, draft: "", deadline: after(table.keys.seconds) });
    table.secret ||= keys.secret ?? "";
    if (table.remark?.kind === "ERR") table.remark = null;
    return keys.rung && reach(table, Number(keys.rung));
  },
  "EVENT guess": addTurn,
  // A quiz that the server has paused goes on by itself, so its board stays.
  "EVENT over": (table, { keys }) => (table.keys.quiz && keys.paused) || end(table, keys),
  "EVENT rated": (table, verdict) => Object.assign(table, { verdict }),
  "EVENT unrated": (table, verdict) => Object.assign(table, { verdict }),
  "EVENT warning": (table, message) => {
    Object.assign(table, { deadline: after(message.keys.seconds), remark: message });
  },
  "EVENT unpaused": (table, { keys }) => {
    table.keys.paused = undefined;
    table.deadline = after(keys.remaining);
  },
  "EVENT hint": remark,
  "EVENT again": (table, { keys }) => {
    Object.assign(table, { again: "opponent", proposal: keys.proposal });
  },
  "EVENT say": (table, { keys }) => hear(table, keys),
  "EVENT away": (table, { keys }) => table.away.set(keys.name ?? "", after(keys.seconds)),
  "EVENT back": (table, message) => {
    table.away.delete(message.keys.name ?? "");
    remark(table, message);
  },
  "EVENT left": (table, { keys: { name = "" } }) => {
    table.away.delete(name);
    Object.assign(table, { gone: name, closed: true, again: undefined, proposal: undefined });
  },
  "EVENT renamed": (table, message) => {
    rename(table, message.keys.from ?? "", message.keys.name ?? "");
    remark(table, message);
  },
  "EVENT closed": (table) => Object.assign(table, { closed: true, deadline: 0, away: new Map() }),
};

/**
 * Starts a round's state, from `paired` or `seated`, or from a snapshot.
 * @param turns the round so far, in a snapshot
 */
export function sit(keys: Keys, turns?: Keys[]) {
  const before = state.table?.id === keys.table ? state.table : null;
  if (!before) dropPartyName();
  takePartyName(keys.quiz_name);
  const nameOf = (role: string) =>
    keys[role] ?? (keys.role === role ? state.name : keys.opponent) ?? "";
  const table: Table = {
    // After a round, `guesses` counts them, and their limit has another key.
    keys: keys.result ? { ...keys, guesses: keys.limit } : keys,
    turns: turns ?? [],
    ending: null,
    secret: keys.secret ?? "",

    id: keys.table ?? "",
    role: keys.role,
    setter: nameOf("setter"),
    guesser: nameOf("guesser"),
    score: keys,
    started: keys.started === "yes",
    asksLength: keys.ask === "length",
    deadline: keys.paused ? 0 : after(keys.remaining ?? keys.seconds),
    away: turns || !before ? new Map() : before.away,
    gone: keys.gone,
    closed: keys.state === "lobby",
    again: keys.again,
    proposal: keys.proposal,
    verdict: null,
    remark: null,
    chat: before?.chat ?? [],
    draft: "",
    isSuggested: false,
    sending: [],
  };
  if (keys.setter_away) table.away.set(table.setter, after(keys.setter_away));
  if (keys.guesser_away) table.away.set(table.guesser, after(keys.guesser_away));
  // The table has gone on to another game, which is what to offer if the place is lost.
  if (before && before.keys.game !== keys.game) {
    state.terms = { game: keys.game, lang: keys.lang, room: state.terms.room, vs: state.terms.vs };
  }
  if (keys.quiz) keepQuizTry(keys);
  if (keys.earlier) state.terms.earlier = keys.earlier;
  if (keys.result) end(table, keys);
  if (turns && before) keepTyping(before, table);
  else if (turns && halfTyped.get().moment === momentOf(table)) table.draft = halfTyped.get().draft;

  set({ table, wait: null });
  dismiss("place");
  dismiss("refusal");
  return table;
}

/** Carries what was typed or sent over a reconnection. */
function keepTyping(before: Table, table: Table) {
  const { draft, isSuggested, sending, remark } = before;
  if (momentOf(before) === momentOf(table)) {
    Object.assign(table, { draft, isSuggested, sending, remark });
  } else if (
    before.role === table.role &&
    before.keys.round === table.keys.round &&
    before.started &&
    !table.ending
  ) {
    // The history has grown, so the guess that was on its way did arrive.
    sending.shift();
    Object.assign(table, { draft, sending });
  }
}

export function rename(table: Table, from: string, name: string) {
  if (table.setter === from) table.setter = name;
  if (table.guesser === from) table.guesser = name;
  if (table.ending?.by === from) table.ending.by = name;
  for (const said of table.chat) if (said.from === from) said.from = name;
  if (!table.party) return;
  const members = [...table.party.members];
  table.party.members = new Map(members.map(([own, row]) => [own === from ? name : own, row]));
}

function addTurn(table: Table, message: Message) {
  table.turns.push(message.keys);
  table.remark = message.keys.after ? message : null;
  // In a party the clock is the round's, and not the move's.
  if (!table.party && !table.keys.paused) table.deadline = after(table.keys.seconds);
}

function end(table: Table, keys: Keys) {
  finish(table, keys);
  Object.assign(table, { score: keys, deadline: 0, secret: keys.secret ?? "" });
  if (keys.next === "nothing") Object.assign(table, { closed: true, away: new Map() });
  if (keys.rung && !keys.cause) reach(table, Number(keys.rung) + 1);
}

/** One's own board is done. In a party, the round goes on for the others. */
export function finish(table: Table, keys: Keys) {
  Object.assign(table, { ending: keys, draft: "", remark: null });
  table.sending.length = 0;
}

/** Notes where the climb goes on. */
function reach({ role, keys }: Table, rung: number) {
  if (!role) return;
  state.terms = { ...state.terms, rung: String(rung) };
  rungs.set({ ...rungs.get(), [ladderOf(keys)]: String(rung) });
}

function remark(table: Table, message: Message) {
  table.remark = message;
}

/** After a snapshot the latest lines come again, counted from 1, in place of all that were there. */
function hear({ chat }: Table, { from = "", text = "", earlier }: Keys) {
  const n = (chat.at(-1)?.n ?? 0) + 1;
  if (earlier === "1") chat.length = 0;
  chat.push({ n, from, text, isNew: !earlier });
  if (chat.length > CHAT_LINES) chat.shift();
}
