// What each of the server's lines does in a party. What is not here is as at any table.

import { t } from "../locale.ts";
import { lastParty, lastPartyKey } from "./memory.ts";
import { after, goToLobby, notify, state } from "./store.ts";
import type { Party } from "./table.ts";
import { finish, rename, sit } from "./update-table.ts";

/** The keys of a guess that give no letter away. A host's screen may be on a wall. */
const PROGRESS = ["n", "exact", "misplaced", "marks", "misses", "left"];

export const AT_PARTY: Partial<Record<string, (table: PartyTable, message: Message) => void>> = {
  "OK secret": () => {},
  "OK lock": ({ party }) => Object.assign(party, { locked: true }),
  "OK unlock": ({ party }, { keys }) =>
    keys.name || Object.assign(party, { locked: false, barred: false }),
  "EVENT barred": ({ party }) => Object.assign(party, { barred: true }),
  "EVENT lock": ({ party }, { keys }) => Object.assign(party, { locked: keys.locked === "yes" }),

  "EVENT joined": ({ party }, { keys: { name = "", players } }) => {
    party.players = Number(players);
    party.members.set(name, {});
  },
  "EVENT left": ({ party }, { keys: { name = "", players, kicked } }) => {
    party.players = Number(players);
    party.members.delete(name);
    if (kicked) party.removals++;
  },
  "EVENT away": (table, { keys: { name = "", seconds } }) => {
    if (seconds) table.away.set(name, after(seconds));
    amend(table.party, name, { away: "yes" });
  },
  "EVENT back": (table, { keys: { name = "" } }) => {
    table.away.delete(name);
    amend(table.party, name, { away: undefined });
  },
  "EVENT renamed": (table, { keys }) => rename(table, keys.from ?? "", keys.name ?? ""),

  "EVENT start": (table, { keys }) => {
    const { party } = table;
    Object.assign(party, { stage: "round", over: null });
    for (const [name, { away }] of party.members) party.members.set(name, { away });
    Object.assign(table, { turns: [], ending: null, secret: "", started: true, remark: null });
    Object.assign(table, { draft: "", isSuggested: false, deadline: after(keys.remaining) });
    table.keys = { ...table.keys, ...keys, clue: keys.clue };
  },
  "EVENT guess": progress,
  "EVENT progress": progress,
  "EVENT hint": () => {},
  "EVENT finished": (table, { keys }) => {
    amend(table.party, keys.name ?? "", { result: keys.result });
    if (keys.name === state.name) finish(table, keys);
  },
  "EVENT over": (table, { keys }) => endRound(table, keys),

  "EVENT kicked": () => {
    goToLobby();
    notify("place", t("page-removed-from-party"));
  },
  "EVENT unsaved": ({ party }) => Object.assign(party, { stage: "ending", isUnsaved: true }),
  "EVENT ended": (table, { keys }) => {
    Object.assign(table.party, { stage: "ended", ended: keys, isUnsaved: false });
    Object.assign(table, { closed: true, deadline: 0, away: new Map() });
    if (!table.keys.hosting) return;
    lastParty.set(keys.party ?? "");
    lastPartyKey.set(keys.key ?? "");
  },
};

/** Takes a place in a party, from its keys or from a snapshot. */
export function enterParty({ keys, rows }: Message) {
  const members = rows.filter((row) => row.name);
  const party: Party = {
    stage: keys.stage ?? "",
    locked: keys.locked === "yes",
    barred: keys.barred === "yes",
    removals: Number(keys.removed ?? 0),
    players: Number(keys.players),
    members: new Map(members.map((row) => [row.name ?? "", row])),
    over: null,
    ended: null,
    isUnsaved: keys.unsaved === "yes",
  };
  const turns = rows.filter((row) => !row.name);
  // Its round ends in two steps, for oneself and for all, and a host's secret is never kept.
  const seating = { ...keys, setter: keys.host, result: undefined, secret: undefined };
  // Whoever has a result has had a board.
  if (keys.result) Object.assign(seating, { started: "yes" });
  const table = Object.assign(sit({ ...seating, seconds: undefined }, turns), { party });
  state.terms = { room: keys.room };
  if (keys.host_away) table.away.set(keys.host ?? "", after(keys.host_away));
  if (keys.cause) endRound(table, keys);
  else if (keys.result) finish(table, keys);
  party.stage = keys.stage ?? "";
}

function progress({ party }: PartyTable, { keys }: Message) {
  amend(party, keys.name ?? "", Object.fromEntries(PROGRESS.map((key) => [key, keys[key]])));
}

function amend({ members }: Party, name: string, changes: Keys) {
  if (members.has(name)) members.set(name, { ...members.get(name), ...changes });
}

function endRound(table: PartyTable, keys: Keys) {
  Object.assign(table.party, { stage: "between", over: keys });
  Object.assign(table, { secret: keys.secret, deadline: keys.paused ? 0 : after(keys.remaining) });
  finish(table, keys);
}
