// A script gets the computer's guesses all at once. This lets them through at a readable pace.

import { update } from "../state/update.ts";

const PAUSE_MS = 800;

const held: Message[] = [];
let timer = 0;
/** The computer may still be thinking, so this lasts until the next round starts. */
let isSkipping = false;

export function pace(message: Message) {
  held.push(message);
  if (message.name === "start") isSkipping = false;
  // Whoever has asked for something is not kept waiting for the answer.
  if (message.asked || isSkipping) hurry();
  else if (held.length === 1) advance();
}

export function skipToEnd() {
  isSkipping = true;
  hurry();
}

export function hurry() {
  clearTimeout(timer);
  held.splice(0).forEach(update);
}

function advance() {
  const next = held.findIndex(({ name, keys }) => name === "guess" && "candidates" in keys);
  held.splice(0, next < 0 ? held.length : next).forEach(update);
  if (held.length === 0) return;
  timer = setTimeout(() => {
    held.splice(0, 1).forEach(update);
    advance();
  }, PAUSE_MS);
}
