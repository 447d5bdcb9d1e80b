// All that the page knows. The server's lines change it, and the screens draw it.

import { chosenOptions } from "./memory.ts";

export type Offer = { label: string } & ({ act: () => unknown } | { link: string });
export type Notice = { text: string; offer?: Offer };
/** A wait or a challenge. */
export type Pending = { keys: Keys; deadline: number };

export const state = {
  link: "connecting" as "connecting" | "open" | "retrying" | "ended",
  /** The server's last word, if it said `BYE`. */
  farewell: null as Keys | null,
  /** From `/keep`: the token, and the seconds for which a place outlasts a drop. */
  token: "",
  grace: 0,

  name: "",
  /** In a party or a quiz that has its own name for the player: their name outside it. */
  lobbyName: "",
  /** The keys of `OK mode`, which say whether this link takes passwords. */
  mode: {} as Keys,
  registered: false,
  isAdmin: false,
  muted: new Set<string>(),

  /** What was asked for, of the game that is awaited or under way. */
  terms: {} as Keys,
  wait: null as Pending | null,
  table: null as Table | null,
  /** By challenger. */
  challenges: new Map<string, Pending>(),
  /** By topic, so that a later notice replaces an earlier one. */
  notices: new Map<string, Notice>(),

  /** The game and options that are chosen in the lobby. */
  choice: chosenOptions.get(),
  /** A rated invitation, which is followed once its guest has signed in. */
  invitation: null as Keys | null,
  /** The screen to show once the player has left their place. */
  next: "",
  /** The dialog that is open: its name, and perhaps whom it is about. */
  dialog: "",
};

const listeners: (() => void)[] = [];
let isDue = false;

export function onChange(listener: () => void) {
  listeners.push(listener);
}

export function changed() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const listener of listeners) listener();
  });
}

export function set(changes: Partial<typeof state>) {
  Object.assign(state, changes);
  changed();
}

export function notify(topic: string, text: string, offer?: Offer) {
  state.notices.set(topic, { text, offer });
  changed();
}

export function dismiss(topic: string) {
  state.notices.delete(topic);
  changed();
}

/** @param dialog its name, and perhaps whom it is about */
export function openDialog(dialog: string) {
  set({ dialog });
}

export function closeDialog() {
  set({ dialog: "" });
}

/** Whether the player is at a table or waiting for one, and so not in the lobby. */
export function isInPlace() {
  return state.table !== null || state.wait !== null;
}

export function takePartyName(name: string | undefined) {
  if (name) set({ lobbyName: state.lobbyName || state.name, name });
}

export function dropPartyName() {
  if (state.lobbyName) set({ name: state.lobbyName, lobbyName: "" });
}

export function goToLobby() {
  dropPartyName();
  set({ table: null, wait: null });
}

/** When this many seconds will have passed, or 0 for never. */
export function after(seconds: string | undefined) {
  return seconds ? Date.now() + Number(seconds) * 1000 : 0;
}
