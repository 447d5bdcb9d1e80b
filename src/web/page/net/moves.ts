// What a player can do at a table, or on the way to one.

import { t } from "../locale.ts";
import { refusalOf } from "../state/line.ts";
import { changed, goToLobby, isInPlace, notify, openDialog, state } from "../state/store.ts";
import { hasStake, isInRound } from "../state/table.ts";
import { writeTerms } from "../state/terms.ts";
import { act, ask, command, sitDown } from "./session.ts";

export function play(terms: Keys) {
  return sitDown(`/play ${writeTerms(terms)}`);
}

/** Mutes a player, or hears one again who was muted. */
export function toggleMute(name: string) {
  return command(`/${state.muted.has(name) ? "unmute" : "mute"} ${name}`);
}

export function isInRoom(room?: string) {
  const isThere = state.terms.room?.toLowerCase() === room?.toLowerCase();
  return isThere && (state.wait !== null || state.table?.closed === false);
}

/** Follows a link to a room, unless the player has a seat or a wait in it already. */
export function joinRoom(terms: Keys) {
  const { table, wait } = state;
  if (isInRoom(terms.room) && (wait || table?.role)) return;
  if (!isInRound(table)) return play(terms);
  const act = async () => {
    await leave();
    await play(terms);
  };
  const role = table?.keys.hosting ? "host" : "player";
  notify("place", t("page-invited-while-busy", { role }), {
    label: t("page-leave-and-join", { role }),
    act,
  });
  return;
}

/** Sends a line whose refusal belongs beside the board. */
export async function move(line: string) {
  const reply = await act(line);
  // The try has gone on in another tab, and the board that is sent in its place has no rows.
  if (reply.keys.id === "quiz-moved-on") await ask("/history");
  if (state.table && refusalOf(reply)) state.table.remark = reply;
  changed();
  return reply;
}

/** Plays guesses one at a time, so that a snapshot tells which of them have arrived. */
export async function guess(text: string) {
  const sending = state.table?.sending ?? [];
  if (sending.some((other) => other.text === text)) return;
  changed();
  if (sending.push({ text }) > 1) return;
  for (let next = sending[0]; next && sending === state.table?.sending; next = sending[0]) {
    // In a party, a guess that is late for its round must not count in the next.
    const round = state.table.party ? `round=${state.table.keys.round} ` : "";
    const reply = await move(`/guess check=yes ${round}${next.text}`);
    if (sending[0] === next) sending.shift();
    // A refused guess comes back to be mended.
    const canBeMended = refusalOf(reply) && !["repeat", "not-now"].includes(reply.name);
    if (canBeMended && state.table) state.table.draft ||= next.text;
    changed();
  }
}

/** The hint becomes the draft, unless the player has gone on typing or guessing meanwhile. */
export async function hint() {
  const progress = () => state.table && [state.table.draft, state.table.sending.length].join();
  const before = progress();
  const { name, keys } = await move("/hint words");
  if (name !== "hint" || !state.table || progress() !== before) return;
  Object.assign(state.table, { draft: keys.guess, isSuggested: true });
  changed();
}

export function setDraft(draft: string) {
  const { table } = state;
  if (!table) return;
  if (table.remark?.kind === "ERR") table.remark = null;
  Object.assign(table, { draft, isSuggested: false });
  changed();
}

/** Goes to the lobby from anywhere, and gives up a round that is under way. */
export async function leave() {
  // One gives the round up and one leaves the table. A round may begin while the first is sent.
  for (let tries = 0; tries < 3 && isInPlace(); tries++) {
    // The table may have closed meanwhile, which leaves the player in the lobby already.
    if ((await act("/leave")).name === "not-now") goToLobby();
  }
}

/**
 * Leaves, but asks first if something is at stake.
 * @param next the address of the screen to show then
 */
export function askToLeave(next = "") {
  state.next = next;
  return hasStake(state.table) ? openDialog("leave") : leave();
}
