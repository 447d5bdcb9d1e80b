// Names and accounts. Each call gives the reason for a refusal, or nothing.

import { t } from "../locale.js";
import { refusalOf } from "../state/line.js";
import { chosenName, forgetKey, lastingKey, passingKey } from "../state/memory.js";
import { state } from "../state/store.js";
import { catchUp } from "./place.js";
import { ask, attempt } from "./session.js";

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
  if (/\s/.test(name)) return t("page-name-has-spaces");
  const reply = await ask(`/${verb} ${name} ${password}`);
  if (reply.kind !== "OK") return refusalOf(reply);
  if (chosenName.get().toLowerCase() === state.name.toLowerCase()) chosenName.set("");
  await Promise.all([remember(stays), catchUp({ ask })]);
  return "";
}

export function signOut() {
  return becomeGuest(`/logout ${passingKey.get() || lastingKey.get()}`);
}

/**
 * @param {string} old
 * @param {string} password
 */
export async function changePassword(old, password) {
  // Only a connection that has given the old password may change it.
  const why =
    (await attempt(`/login ${state.name} ${old}`)) || (await attempt(`/password ${password}`));
  if (!why) await remember(lastingKey.get() !== "");
  return why;
}

/** @param {string} password */
export function deleteAccount(password) {
  return becomeGuest(`/unregister ${password}`);
}

/** @param {boolean} stays */
async function remember(stays) {
  const { key = "" } = (await ask("/remember")).keys;
  lastingKey.set(stays ? key : "");
  passingKey.set(stays ? "" : key);
}

/** @param {string} line */
async function becomeGuest(line) {
  const why = await attempt(line);
  if (why) return why;
  forgetKey();
  // This is not awaited, or the screen would move on under someone who has begun to sign in again.
  catchUp({ ask });
  return "";
}
