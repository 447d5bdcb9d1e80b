// Puts the player back where they were on a new connection, or says why that cannot be.

import { language, t } from "../locale.ts";
import { refusalOf } from "../state/line.ts";
import {
  adminKey,
  chosenName,
  forgetKey,
  halfTyped,
  lastingKey,
  ownPlace,
  type Place,
  passingKey,
  recentPlaces,
} from "../state/memory.ts";
import { dismiss, goToLobby, notify, set, state } from "../state/store.ts";
import { isInRound, momentOf, phaseOf } from "../state/table.ts";
import { seriesOf, writeTerms } from "../state/terms.ts";
import { setAdmin } from "../state/update.ts";
import type { Connection } from "./connection.ts";
import { keptListIn, restoreList } from "./own-lists.ts";
import { otherTabs, type Tab } from "./tabs.ts";

type Offers = { play: (line: string) => unknown; reconnect: () => void };

const RECENT_PLACES = 4;

/** Notes where this tab is. */
export function savePlace() {
  const { token, terms, table } = state;
  const place: Place = { token, terms, doing: doing() };
  // A place's token signs its holder in, and the next tab may be someone else's.
  const isForThisTab = state.registered && !lastingKey.get();
  if (isForThisTab || JSON.stringify(place) !== JSON.stringify(ownPlace.get())) {
    forgetPlace();
    ownPlace.set(place);
    if (!isForThisTab) recentPlaces.set([place, ...recentPlaces.get()].slice(0, RECENT_PLACES));
  }
  // A secret is never stored.
  const isGuessing = table && phaseOf(table) === "guessing";
  halfTyped.set({
    moment: table ? momentOf(table) : "",
    draft: isGuessing ? (table.sending[0]?.text ?? table.draft) : "",
  });
}

export function forgetPlace() {
  const token = ownPlace.get()?.token;
  recentPlaces.set(recentPlaces.get().filter((place) => place.token !== token));
  ownPlace.set(null);
}

function doing(): Place["doing"] {
  const { table, wait } = state;
  if (!table) return wait ? "waiting" : "lobby";
  if (!table.role) return "watching";
  if (table.party) return "party";
  return isInRound(table) || table.ending?.cause === "shutdown" ? "round" : "table";
}

/** @param offers what a notice's button can do */
export async function takePlace(connection: Connection, offers: Offers) {
  const greeting = connection.ask("/mode script");
  connection.ask(`/lang ${language()}`);
  const own = ownPlace.get();
  const quiz = own?.doing === "round" || own?.doing === "table" ? own.terms.quiz : undefined;
  if (own && (await resume(connection, own))) {
    // A place can outlast a restart without its quiz's table.
    if (quiz && !state.table) await rejoinQuiz(connection, quiz);
    return;
  }

  const others = recentPlaces.get().length > 0 ? await otherTabs() : [];
  const isFree = ({ token }: Place) => others.every((tab) => tab.token !== token);
  const left = own ? undefined : recentPlaces.get().find(isFree);
  if (left && (await resume(connection, left))) return;

  const { name = "" } = (await greeting).keys;
  if (connection.isClosed) return;
  // A quiz's board stays in sight, since it is about to come back.
  if (!quiz) goToLobby();
  setAdmin(undefined);
  set({ name, lobbyName: "", registered: false, muted: new Set() });
  await Promise.all([connection.ask("/keep"), identify(connection, others, offers)]);
  if (quiz) await rejoinQuiz(connection, quiz);
  else if (own && !state.table && !connection.isClosed) await makeUpFor(own, connection, offers);
}

/** @param code that of the try, which is stored and so outlasts any place */
async function rejoinQuiz(connection: Connection, code: string) {
  const before = state.table;
  const reply = await connection.ask(`/join ${code}`);
  // The server cannot tell yet, so the page comes again.
  if (reply.name === "storage") connection.close();
  if (connection.isClosed) return;
  if (reply.kind !== "OK") {
    goToLobby();
    return notify("place", refusalOf(reply));
  }
  await connection.ask("/history");
  const { table } = state;
  if (before && table && momentOf(before) === momentOf(table)) table.draft = before.draft;
}

async function resume(connection: Connection, place: Place) {
  state.terms = place.terms;
  const reply = await connection.ask(`/resume ${place.token}`);
  // The server cannot tell yet whether the place is there, so the page keeps it and comes again.
  if (reply.name === "storage") connection.close();
  if (reply.kind !== "OK") return false;
  ownPlace.set(place);
  await Promise.all([connection.ask("/keep"), connection.ask("/mutes"), reopenAdmin(connection)]);
  return true;
}

async function reopenAdmin(connection: Connection) {
  const isRefused = adminKey.get() && refusalOf(await connection.ask(`/admin ${adminKey.get()}`));
  if (isRefused && !connection.isClosed) setAdmin(undefined);
}

/** Signs in, or takes the name that was chosen, unless another tab has it. */
async function identify(connection: Connection, others: Tab[], { reconnect }: Offers) {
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
    const text = t("page-name-in-other-tab", { wanted: holder.name, name: state.name });
    notify("name", text, { label: t("page-take-name-over", { name: holder.name }), act });
  } else if (key) {
    const reply = await connection.ask(`/recall ${key}`);
    if (reply.kind === "OK") await catchUp(connection);
    else if (!connection.isClosed) signedOut(reply);
  } else if (name) {
    const why = refusalOf(await connection.ask(`/name ${name}`));
    if (!why || connection.isClosed) return;
    notify("name", t("page-name-refused", { name: state.name, wanted: name, why }));
  }
}

/** Signing in brings the account's mutes, and can bring a seat with a token and a history. */
export async function catchUp(connection: Pick<Connection, "ask">) {
  await Promise.all([connection.ask("/keep"), connection.ask("/mutes")]);
  if (state.table) await connection.ask("/history");
}

/** @param refusal of the key */
function signedOut(refusal: Message) {
  if (refusal.name !== "denied" && refusal.name !== "not-found") {
    return notify("name", t("page-not-signed-in", { why: refusalOf(refusal) }));
  }
  forgetKey();
  notify("name", t("page-key-refused"));
}

/** The server no longer has this place. */
async function makeUpFor({ doing, terms }: Place, connection: Connection, { play }: Offers) {
  if (doing === "lobby") return;
  const daily = `/daily ${seriesOf(terms)}${terms.earlier ? ` ${terms.daily}` : ""}`;
  const line = terms.daily ? daily : `/play ${writeTerms(terms)}`;
  if (doing === "waiting" && !terms.challenged) {
    const list = keptListIn(line);
    if (list) await restoreList((line) => connection.ask(line), list);
    if ((await connection.ask(line)).kind === "OK") return;
  }
  const cause = state.farewell?.reason === "shutdown" ? "restart" : "unknown";
  const text = t("page-place-lost", { cause, doing });
  const label = terms.rung ? t("page-go-on-at-rung", { rung: terms.rung }) : t("page-play-again");
  const canPlay = doing !== "watching" && terms.game;
  notify("place", text, canPlay ? { label, act: () => play(line) } : undefined);
}
