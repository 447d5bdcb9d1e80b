// What each of the server's lines does to the state, wherever the player is.

import { t } from "../locale.ts";
import { keepDailyTry } from "./daily.ts";
import { follow } from "./language.ts";
import { argumentOf } from "./line.ts";
import { adminKey, forgetKey } from "./memory.ts";
import {
  after,
  changed,
  dismiss,
  dropPartyName,
  goToLobby,
  notify,
  set,
  state,
  takePartyName,
} from "./store.ts";
import { isParty } from "./table.ts";
import { readTerms } from "./terms.ts";
import { AT_PARTY, enterParty } from "./update-party.ts";
import { AT_TABLE, rename, sit } from "./update-table.ts";

export function update(message: Message) {
  const line = `${message.kind} ${message.name}`;
  if (message.kind === "BYE") state.farewell = { ...message.keys, reason: message.name };
  ANYWHERE[line]?.(message);
  const { table } = state;
  if (isParty(table) && AT_PARTY[line]) AT_PARTY[line](table, message);
  else if (table) AT_TABLE[line]?.(table, message);
  if (state.table) keepDailyTry(state.table);
  changed();
}

const ANYWHERE: Partial<Record<string, (message: Message) => void>> = {
  "OK mode": ({ keys }) => set({ mode: keys }),
  "OK keep": ({ keys }) => set({ token: keys.token, grace: Number(keys.seconds) }),
  "OK resume": resume,
  // A server that keeps its rounds over a restart gives a token for the next start.
  "BYE shutdown": ({ keys: { resume, seconds } }) => {
    if (resume) set({ token: resume, grace: Number(seconds) });
    if (state.table) state.table.deadline = 0;
  },

  "OK lang": ({ keys }) => keys.count || follow(keys.lang),
  "OK name": ({ keys }) => {
    if (!keys.party) return become(keys, state.registered && keys.name === state.name);
    if (state.table) rename(state.table, state.name, keys.name ?? "");
    takePartyName(keys.name);
  },
  "OK register": ({ keys }) => become(keys, true),
  "OK login": ({ keys }) => become(keys, true),
  "OK recall": ({ keys }) => become(keys, true),
  "OK logout": ({ keys }) => become(keys, false),
  "OK unregister": ({ keys }) => become(keys, false),
  "OK admin": ({ keys }) => setAdmin(keys.key),
  "OK endadmin": () => setAdmin(undefined),
  "OK mute": ({ keys }) => state.muted.add(keys.name ?? ""),
  "OK unmute": ({ keys }) => state.muted.delete(keys.name ?? ""),
  "OK mutes": ({ rows }) => set({ muted: new Set(rows.map(({ name = "" }) => name)) }),

  "OK play": (message) => {
    state.terms = readTerms(argumentOf(message));
    if (message.keys.state === "waiting") wait(message.keys);
  },
  "OK challenge": ({ keys }) => {
    state.terms = { ...keys, seconds: keys.clock };
    wait(keys);
  },
  "OK accept": ({ keys: { name = "" } }) => {
    // A challenge's `seconds` are those for the answer.
    state.terms = { ...state.challenges.get(name)?.keys, seconds: "" };
    state.challenges.delete(name);
  },
  "OK decline": ({ keys }) => state.challenges.delete(keys.name ?? ""),
  "OK watch": arrive,
  "OK host": enterParty,
  "OK join": (message) => {
    // A quiz's table follows, with `paired`.
    if (message.keys.quiz) return;
    enterParty(message);
    takePartyName(message.keys.name);
  },
  "OK daily": ({ keys }) => set({ terms: { game: keys.game, lang: keys.lang, daily: keys.date } }),
  "OK leave": ({ keys }) => keys.state === "lobby" && goToLobby(),

  "EVENT draining": ({ keys }) =>
    notify("place", t("page-draining", { seconds: Number(keys.seconds) })),
  "EVENT unstored": ({ keys }) => notify("unstored", keys.message ?? ""),
  "EVENT signed-out": ({ keys }) => {
    become(keys, false);
    forgetKey();
    notify("name", t("page-signed-out-by-admin", { reason: keys.reason, name: keys.name }));
  },
  "EVENT announce": ({ keys }) => notify("announcement", t("announcement", { text: keys.text })),
  "EVENT report": ({ keys: { from, name, text } }) => {
    const offer = { label: t("page-reports"), link: "#/admin/reports" };
    notify("report", t("page-new-report", { from, name, text }), offer);
  },
  "EVENT party": enterParty,
  "EVENT ended": ({ keys }) => {
    const offer = { label: t("page-results"), link: `#/results/${keys.party}` };
    if (!state.table?.party && !keys.quiz) notify("place", t("page-party-has-ended"), offer);
  },
  "EVENT paired": ({ keys }) => sit(keys),
  "EVENT seated": ({ keys }) => sit(keys),
  "EVENT challenge": ({ keys }) =>
    state.challenges.set(keys.from ?? "", { keys, deadline: after(keys.seconds) }),
  "EVENT withdrawn": ({ keys }) => state.challenges.delete(keys.from ?? ""),
  "EVENT declined": ({ keys }) => endWait(t("page-challenge-declined", { name: keys.name })),
  "EVENT expired": ({ keys }) => endWait(t("page-challenge-expired", { name: keys.name })),
  "EVENT renamed": ({ keys: { from = "", name = "" } }) => {
    const challenge = state.challenges.get(from);
    if (challenge && state.challenges.delete(from)) state.challenges.set(name, challenge);
    if (state.muted.delete(from)) state.muted.add(name);
    if (state.wait?.keys.challenged === from) state.wait.keys.challenged = name;
  },
};

function arrive(message: Message) {
  if (message.keys.stage) enterParty(message);
  else sit(message.keys, message.rows);
}

function resume(message: Message) {
  const { keys } = message;
  set({ name: keys.name, lobbyName: "", registered: keys.registered === "yes" });
  if (keys.state === "waiting") wait(keys);
  else if (keys.table) arrive(message);
  else goToLobby();
  takePartyName(keys.party_name);
}

/** @param key none closes admin mode */
export function setAdmin(key: string | undefined) {
  adminKey.set(key ?? "");
  set({ isAdmin: key !== undefined });
}

function become({ name = "", lang }: Keys, registered: boolean) {
  follow(lang);
  if (state.table) rename(state.table, state.name, name);
  set({ name, lobbyName: "", registered });
  dismiss("name");
}

function wait(keys: Keys) {
  dropPartyName();
  set({ table: null, wait: { keys, deadline: after(keys.remaining) } });
  dismiss("place");
}

function endWait(why: string) {
  state.wait = null;
  notify("place", why);
}
