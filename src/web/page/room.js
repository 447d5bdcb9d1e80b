// Links to rooms: `/#room=NAME`, with the game to wait for if nobody is there yet.

import { GAMES } from "./games.js";

/**
 * @param {string} game
 * @param {string} room
 */
export function roomCommand(game, room) {
  // A space would start another option.
  return `/play ${game} room=${room.trim().replace(/[\s\p{Cc}]+/gu, "-")}`;
}

/** @param {string} command */
export function roomIn(command) {
  return / room=(\S+)/.exec(command)?.[1] ?? "";
}

export function freshRoom() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => "abcdefghjkmnpqrstuvwxyz23456789"[byte % 31]).join("");
}

/**
 * @param {string} game
 * @param {string} room
 */
export function roomLink(game, room) {
  return new URL(`#${new URLSearchParams({ room, game })}`, location.href).href;
}

/** The command that the address bar asks for, if any. It is taken out, so that it acts once. */
export function takeLinkedCommand() {
  const keys = new URLSearchParams(location.hash.slice(1));
  const [room, game] = [keys.get("room"), keys.get("game") ?? ""];
  if (!room) return "";
  history.replaceState(null, "", location.pathname);
  return roomCommand(Object.hasOwn(GAMES, game) ? game : "word", room);
}
