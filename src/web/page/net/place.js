// Puts the player back where they were on a new connection, or says why that cannot be.

import { refusalOf } from "../state/line.js";
import {
  chosenName,
  forgetKey,
  lastingKey,
  ownPlace,
  passingKey,
  recentPlaces,
  scraps,
} from "../state/memory.js";
import { dismiss, goToLobby, notify, set, state } from "../state/store.js";
import { isInRound, momentOf, phaseOf } from "../state/table.js";
import { writeTerms } from "../state/terms.js";
import { otherTabs } from "./tabs.js";

/** @import { Place } from "../state/memory.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Tab } from "./tabs.js" */

/** @typedef {{ play: (line: string) => unknown, reconnect: () => void }} Offers */

const RECENT_PLACES = 4;

/** Notes where this tab is. */
export function savePlace() {
  const { token, terms, table } = state;
  /** @type {Place} */
  const place = { token, terms, doing: doing() };
  if (JSON.stringify(place) !== JSON.stringify(ownPlace.get())) {
    forgetPlace();
    ownPlace.set(place);
    recentPlaces.set([place, ...recentPlaces.get()].slice(0, RECENT_PLACES));
  }
  // A secret is never stored.
  const isGuessing = table && phaseOf(table) === "guessing";
  scraps.set({
    table: table?.id ?? "",
    chat: table?.chat ?? [],
    moment: table ? momentOf(table) : "",
    draft: isGuessing ? (table.sending[0]?.text ?? table.draft) : "",
  });
}

export function forgetPlace() {
  const token = ownPlace.get()?.token;
  recentPlaces.set(recentPlaces.get().filter((place) => place.token !== token));
  ownPlace.set(null);
}

/** @returns {Place["doing"]} */
function doing() {
  const { table, wait } = state;
  if (!table || table.closed) return wait ? "waiting" : "lobby";
  if (!table.role) return "watching";
  if (table.party) return "party";
  return isInRound(table) || table.ending?.cause === "shutdown" ? "round" : "table";
}

/**
 * @param {Connection} connection
 * @param {Offers} offers what a notice's button can do
 */
export async function takePlace(connection, offers) {
  const greeting = connection.ask("/mode script");
  const own = ownPlace.get();
  if (own && (await resume(connection, own))) return;

  const others = recentPlaces.get().length > 0 ? await otherTabs() : [];
  const isFree = (/** @type {Place} */ { token }) => others.every((tab) => tab.token !== token);
  const left = own ? undefined : recentPlaces.get().find(isFree);
  if (left && (await resume(connection, left))) return;

  const { name = "" } = (await greeting).keys;
  if (connection.isClosed) return;
  goToLobby();
  set({ name, registered: false, isAdmin: false, muted: new Set() });
  await Promise.all([connection.ask("/keep"), identify(connection, others, offers)]);
  if (own && !state.table && !connection.isClosed) await makeUpFor(own, connection, offers);
}

/**
 * @param {Connection} connection
 * @param {Place} place
 */
async function resume(connection, place) {
  state.terms = place.terms;
  const reply = await connection.ask(`/resume ${place.token}`);
  // The server cannot tell yet whether the place is there, so the page keeps it and comes again.
  if (reply.name === "storage") connection.close();
  if (reply.kind !== "OK") return false;
  ownPlace.set(place);
  await Promise.all([connection.ask("/keep"), connection.ask("/mutes")]);
  return true;
}

/**
 * Signs in, or takes the name that was chosen, unless another tab has it.
 * @param {Connection} connection
 * @param {Tab[]} others
 * @param {Offers} offers
 */
async function identify(connection, others, { reconnect }) {
  const [key, name] = [passingKey.get() || lastingKey.get(), chosenName.get()];
  const holder = others.find((tab) => (key ? tab.registered : tab.name === name));
  if (holder) {
    const act = () => {
      dismiss("name");
      // Closing notes this tab's own place, so the other is put there afterwards.
      reconnect();
      forgetPlace();
      ownPlace.set({ token: holder.token, doing: "lobby", terms: {} });
    };
    const text = `You are ${holder.name} in another tab, so here you are ${state.name}.`;
    notify("name", text, { label: `Be ${holder.name} here`, act });
  } else if (key) {
    const reply = await connection.ask(`/recall ${key}`);
    if (reply.kind === "OK") await catchUp(connection);
    else if (!connection.isClosed) signedOut(reply.name, refusalOf(reply));
  } else if (name) {
    const reply = await connection.ask(`/name ${name}`);
    if (reply.kind === "OK" || connection.isClosed) return;
    notify("name", `You are ${state.name} for now, not ${name}. ${refusalOf(reply)}`);
  }
}

/**
 * Signing in brings the account's mutes, and can bring a seat with a token and a history.
 * @param {Pick<Connection, "ask">} connection
 */
export async function catchUp(connection) {
  await Promise.all([connection.ask("/keep"), connection.ask("/mutes")]);
  if (state.table) await connection.ask("/history");
}

/**
 * @param {string} code
 * @param {string} why
 */
function signedOut(code, why) {
  if (code !== "denied" && code !== "not-found") return notify("name", `Not signed in. ${why}`);
  forgetKey();
  notify("name", "You have been signed out. Sign in again to go on with your account.");
}

/**
 * The server no longer has this place.
 * @param {Place} place
 * @param {Connection} connection
 * @param {Offers} offers
 */
async function makeUpFor({ doing, terms }, connection, { play }) {
  if (doing === "lobby") return;
  const line = terms.daily ? `/daily ${terms.game}` : `/play ${writeTerms(terms)}`;
  if (doing === "waiting" && !terms.challenged) {
    if ((await connection.ask(line)).kind === "OK") return;
  }
  // A party keeps a seat for as long as it lasts.
  const lapse =
    doing === "party"
      ? "The party ended, or its host removed you"
      : "You were away for too long, or the server restarted";
  const why = state.farewell?.reason === "shutdown" ? "The server restarted" : lapse;
  const what = {
    round: "your round has ended",
    waiting: "your wait has ended",
    party: "you are no longer in the party",
    table: "the table has closed",
    watching: "you are no longer watching",
  }[doing];
  const label = terms.rung ? `Go on at rung ${terms.rung}` : "Play again";
  const canPlay = doing !== "watching" && terms.game;
  notify("place", `${why}, so ${what}.`, canPlay ? { label, act: () => play(line) } : undefined);
}
