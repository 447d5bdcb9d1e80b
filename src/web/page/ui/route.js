// The address bar: `#/SCREEN/ARGUMENT` names a screen, and `#room=NAME` is an invitation.

import { changed, state } from "../state/store.js";

/** @returns {{ screen: string, argument: string }} */
export function route() {
  const [, screen = "", argument = ""] = /^#\/(\w+)(?:\/(.+))?/.exec(location.hash) ?? [];
  // Unlike `decodeURIComponent`, this takes a stray `%`.
  return { screen, argument: new URLSearchParams(`a=${argument}`).get("a") ?? "" };
}

/**
 * Shows another screen in place of this one.
 * @param {string} hash
 */
export function redirect(hash) {
  history.replaceState(history.state, "", location.pathname + hash);
  changed();
}

export function freshRoom() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => "abcdefghjkmnpqrstuvwxyz23456789"[byte % 31]).join("");
}

/** @param {Keys} terms */
export function roomLink({ room = "", game = "", rated }) {
  const keys = new URLSearchParams({ room, game, ...(rated === "yes" && { rated }) });
  return new URL(`#${keys}`, location.href).href;
}

/** @param {string} room */
export function partyLink(room) {
  return new URL(`#/join/${encodeURIComponent(room)}`, location.href).href;
}

/**
 * The invitation in the address bar, if any. It is taken out, so that it acts once.
 * @returns {Keys | null}
 */
export function takeInvitation() {
  const { room, game, rated } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!room) return null;
  redirect("");
  return { room, game, rated };
}

/**
 * Gives a wait or a table an entry in the history, so that Back leaves it and not the site.
 * @param {boolean} isInPlace
 */
export function markPlace(isInPlace) {
  if (isInPlace === (history.state === "place")) return;
  // An entry cannot be taken out, so a spent one is used again.
  if (isInPlace && history.state !== "spent") history.pushState("place", "", location.pathname);
  else if (isInPlace) history.replaceState("place", "", location.pathname);
  else history.replaceState("spent", "", location.pathname + state.next);
  if (!isInPlace) state.next = "";
}
