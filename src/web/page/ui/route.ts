// The address bar: `#/SCREEN/ARGUMENT` names a screen, and `#room=NAME` is an invitation.
// The links of a quiz, `#quiz=CODE` and `#results=KEY`, name the screens `quiz=` and `results=`.

import { changed, state } from "../state/store.ts";

export function route(): { screen: string; argument: string } {
  const { hash } = location;
  const [, screen = "", argument = ""] =
    /^#\/(\w+)(?:\/(.+))?/.exec(hash) ?? /^#(quiz=|results=)(.+)/.exec(hash) ?? [];
  // Unlike `decodeURIComponent`, this takes a stray `%`.
  return { screen, argument: new URLSearchParams(`a=${argument}`).get("a") ?? "" };
}

/** Shows another screen in place of this one. */
export function redirect(hash: string) {
  history.replaceState(history.state, "", location.pathname + hash);
  changed();
}

/** Digits, which are easy to read out and too many to try. No choice at a menu begins with a zero. */
export function freshRoom() {
  const digits = crypto.getRandomValues(new Uint32Array(11)).map((number) => number % 10);
  return `0${digits.join("")}`;
}

export function roomLink({ room = "", game = "", rated }: Keys) {
  const keys = new URLSearchParams({ room, game, ...(rated === "yes" && { rated }) });
  return new URL(`#${keys}`, location.href).href;
}

export function partyLink(room: string) {
  return new URL(`#/join/${encodeURIComponent(room)}`, location.href).href;
}

export function quizLink(code: string) {
  return new URL(`#quiz=${encodeURIComponent(code)}`, location.href).href;
}

/** Whether the page's links lead nowhere on another machine. */
export function isLocalAddress() {
  return /^(localhost|127\.|\[::1\])/.test(location.hostname);
}

/** The invitation in the address bar, if any. It is taken out, so that it acts once. */
export function takeInvitation(): Keys | null {
  const { room, game, rated } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!room) return null;
  redirect("");
  return { room, game, rated };
}

/**
 * Gives a wait or a table an entry in the history, so that Back leaves it and not the site.
 */
export function markPlace(isInPlace: boolean) {
  if (isInPlace === (history.state === "place")) return;
  // An entry cannot be taken out, so a spent one is used again.
  if (isInPlace && history.state !== "spent") history.pushState("place", "", location.pathname);
  else if (isInPlace) history.replaceState("place", "", location.pathname);
  else history.replaceState("spent", "", location.pathname + state.next);
  if (!isInPlace) state.next = "";
}
