// Names and accounts. Each call gives the reason for a refusal, or nothing.

import { refusalOf } from "../state/line.ts";
import {
  chosenName,
  forgetKey,
  guestLists,
  lastingKey,
  partyName,
  passingKey,
} from "../state/memory.ts";
import { state } from "../state/store.ts";
import { asTyped } from "../state/terms.ts";
import { keptLists, restoreList } from "./own-lists.ts";
import { catchUp } from "./place.ts";
import { ask, attempt } from "./session.ts";
import { inTurn } from "./upload.ts";

export async function rename(name: string) {
  const reply = await ask(`/name ${name}`);
  if (reply.kind === "OK") (reply.keys.party ? partyName : chosenName).set(state.name);
  return refusalOf(reply);
}

/** @param stays whether it outlasts this tab */
export async function signIn(
  verb: "login" | "register",
  name: string,
  password: string,
  stays: boolean,
) {
  // A new account keeps the spaces of the name that its guest has.
  if (verb === "register" && /\s/.test(name)) await ask(`/name ${name}`);
  // The lists that the server has become the account's, and it keeps them from then on.
  const unsent: KeptList[] = [];
  for (const list of keptLists()) {
    if (refusalOf(await inTurn(() => restoreList(ask, list)))) unsent.push(list);
  }
  const reply = await ask(`/${verb} ${asTyped(name)} ${password}`);
  if (reply.kind !== "OK") return refusalOf(reply);
  guestLists.set(unsent);
  if (chosenName.get().toLowerCase() === state.name.toLowerCase()) chosenName.set("");
  await Promise.all([remember(stays), catchUp({ ask })]);
  return "";
}

export function signOut() {
  return becomeGuest(`/logout ${passingKey.get() || lastingKey.get()}`);
}

export async function changePassword(old: string, password: string) {
  // Only a connection that has given the old password may change it.
  const why =
    (await attempt(`/login ${asTyped(state.name)} ${old}`)) ||
    (await attempt(`/password ${password}`));
  if (!why) await remember(lastingKey.get() !== "");
  return why;
}

export function deleteAccount(password: string) {
  return becomeGuest(`/unregister ${password}`);
}

async function remember(stays: boolean) {
  const { key = "" } = (await ask("/remember")).keys;
  lastingKey.set(stays ? key : "");
  passingKey.set(stays ? "" : key);
}

async function becomeGuest(line: string) {
  const why = await attempt(line);
  if (why) return why;
  forgetKey();
  // This is not awaited, or the screen would move on under someone who has begun to sign in again.
  catchUp({ ask });
  return "";
}
