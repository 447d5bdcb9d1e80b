// All that the page knows. The server's lines change it, and the screens draw it.

/** @typedef {{ label: string } & ({ act: () => unknown } | { link: string })} Offer */
/** @typedef {{ text: string, offer?: Offer }} Notice */
/** @typedef {{ keys: Keys, deadline: number }} Pending A wait or a challenge. */

export const state = {
  /** @type {"connecting" | "open" | "retrying" | "ended"} */
  link: "connecting",
  /** The server's last word, if it said `BYE`. @type {Keys | null} */
  farewell: null,
  /** From `/keep`: the token, and the seconds for which a place outlasts a drop. */
  token: "",
  grace: 0,

  name: "",
  registered: false,
  isAdmin: false,
  /** @type {Set<string>} */
  muted: new Set(),

  /** What was asked for, of the game that is awaited or under way. @type {Keys} */
  terms: {},
  /** @type {Pending | null} */
  wait: null,
  /** @type {Table | null} */
  table: null,
  /** By challenger. @type {Map<string, Pending>} */
  challenges: new Map(),
  /** By topic, so that a later notice replaces an earlier one. @type {Map<string, Notice>} */
  notices: new Map(),

  /** The game and options that are chosen in the lobby. @type {Keys} */
  choice: {},
  /** The screen to show once the player has left their place. */
  next: "",
  /** The dialog that is open: its name, and perhaps whom it is about. */
  dialog: "",
};

/** @type {(() => void)[]} */
const listeners = [];
let isDue = false;

/** @param {() => void} listener */
export function onChange(listener) {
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

/** @param {Partial<typeof state>} changes */
export function set(changes) {
  Object.assign(state, changes);
  changed();
}

/**
 * @param {string} topic
 * @param {string} text
 * @param {Offer} [offer]
 */
export function notify(topic, text, offer) {
  state.notices.set(topic, { text, offer });
  changed();
}

/** @param {string} topic */
export function dismiss(topic) {
  state.notices.delete(topic);
  changed();
}

/** @param {string} dialog its name, and perhaps whom it is about */
export function openDialog(dialog) {
  set({ dialog });
}

export function closeDialog() {
  set({ dialog: "" });
}

/** Whether the player is at a table or waiting for one, and so not in the lobby. */
export function isInPlace() {
  return state.table !== null || state.wait !== null;
}

export function goToLobby() {
  set({ table: null, wait: null });
}

/**
 * When this many seconds will have passed, or 0 for never.
 * @param {string | undefined} seconds
 */
export function after(seconds) {
  return seconds ? Date.now() + Number(seconds) * 1000 : 0;
}
