// The server forgets a guest's lists with their place. The browser's copies are sent when needed.

import { guestLists } from "../state/memory.ts";
import { state } from "../state/store.ts";
import { type Ask, upload } from "./upload.ts";

/** The lists that the browser keeps for this player. An account's are stored on the server. */
export function keptLists() {
  return state.registered ? [] : guestLists.get();
}

/** The browser's copy of the list that a line names, if it has one. */
export function keptListIn(line: string) {
  return keptLists().find(({ name }) => line.split(" ").includes(`list=${name}`));
}

/**
 * Chooses a list, and sends it again if the server no longer has it.
 * @returns the last reply
 */
export async function restoreList(ask: Ask, { name, entries }: KeptList) {
  let reply = await ask(`/list ${name}`);
  if (reply.keys.words !== "0") return reply;
  reply = await upload(ask, new Blob([JSON.stringify(entries)]));
  // The link may have dropped meanwhile, and a new one has no list chosen.
  if (reply.kind === "OK") reply = await ask(`/list ${name}`);
  return reply.kind === "OK" ? ask("/import") : reply;
}
