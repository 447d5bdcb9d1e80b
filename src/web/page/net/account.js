// Names and accounts. Each call gives the reason for a refusal, or nothing.

import { refusalOf } from "../state/line.js";
import { chosenName, forgetKey, lastingKey, passingKey } from "../state/memory.js";
import { state } from "../state/store.js";
import { catchUp } from "./place.js";
import { ask } from "./session.js";

/** @param {string} name */
export async function rename(name) {
  const reply = await ask(`/name ${name}`);
  if (reply.kind === "OK") chosenName.set(state.name);
  return refusalOf(reply);
}

/**
 * @param {"login" | "register"} verb
 * @param {string} name
 * @param {string} password
 * @param {boolean} stays whether it outlasts this tab
 */
export async function signIn(verb, name, password, stays) {
  // The server would take the rest of the name for the start of the password.
  if (/\s/.test(name)) return "A name has no spaces.";
  const reply = await ask(`/${verb} ${name} ${password}`);
  if (reply.kind !== "OK") return refusalOf(reply);
  if (chosenName.get().toLowerCase() === state.name.toLowerCase()) chosenName.set("");
  await Promise.all([remember(stays), catchUp({ ask })]);
  return "";
}

export async function signOut() {
  const reply = await ask(`/logout ${passingKey.get() || lastingKey.get()}`);
  if (reply.kind === "OK") forget();
  return refusalOf(reply);
}

/**
 * @param {string} old
 * @param {string} password
 */
export async function changePassword(old, password) {
  // Only a connection that has given the old password may change it.
  const why =
    refusalOf(await ask(`/login ${state.name} ${old}`)) ||
    refusalOf(await ask(`/password ${password}`));
  if (!why) await remember(lastingKey.get() !== "");
  return why;
}

/** @param {string} password */
export async function deleteAccount(password) {
  const reply = await ask(`/unregister ${password}`);
  if (reply.kind === "OK") forget();
  return refusalOf(reply);
}

/** @param {boolean} stays */
async function remember(stays) {
  const { key = "" } = (await ask("/remember")).keys;
  lastingKey.set(stays ? key : "");
  passingKey.set(stays ? "" : key);
}

/** Waits for no reply, or the screen would move on under someone who has begun to sign in again. */
function forget() {
  forgetKey();
  catchUp({ ask });
}
