// Keeps the page connected, and carries lines over a link that may drop at any moment.

import { t } from "../locale.ts";
import { keptGuesses } from "../state/daily.ts";
import { refusalOf } from "../state/line.ts";
import {
  dismiss,
  goToLobby,
  isInPlace,
  notify,
  type Offer,
  onChange,
  openDialog,
  set,
  state,
} from "../state/store.ts";
import { momentOf } from "../state/table.ts";
import { setAdmin } from "../state/update.ts";
import { Connection, LOST } from "./connection.ts";
import { keptListIn, restoreList } from "./own-lists.ts";
import { hurry, pace } from "./pacer.ts";
import { forgetPlace, savePlace, takePlace } from "./place.ts";
import { reachable } from "./probe.ts";
import { inTurn } from "./upload.ts";

/** How long a quick reply may take. It grows while connections keep dying young. */
const PATIENCE_MS = { least: 3000, step: 1500, most: 12_000 };
/** A connection that has lasted this long counts as sound. */
const SOUND_MS = 15_000;
/** A page that nobody has touched for this long gives its place up. */
const ABANDONED_MS = 30 * 60_000;
const LIVELY = ["guess", "progress", "start", "joined"];
/** Coming back unasked after these would undo what the server or another tab meant. */
const FINAL = ["replaced", "kicked", "banned", "signed-out", "idle"];

/** The ids of refusals that have a button. */
const NEED_ACCOUNT = ["rated-needs-account", "not-signed-in"];
const NEED_OTHER_OPTIONS = [
  "list-lacks-length",
  "list-lacks-game",
  "no-word-of-length",
  "own-list-needs-friend",
];

/** What `act` gets if the moment for its line has passed. */
const MOOT: Message = { ...LOST, name: "moot" };

let connection: Connection | undefined;
const waiting: (() => void)[] = [];
/** A second choice of game is ignored until the first is answered. */
let isSittingDown = false;
let failures = 0;
let downSince = 0;
let lastStirred = Date.now();

export function startSession() {
  onChange(() => state.link === "open" && savePlace());
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, stir, true);
  setInterval(restIfAbandoned, 10_000);
  connect();
}

function connect() {
  const { least, step, most } = PATIENCE_MS;
  const born = Date.now();
  const mine = new Connection({
    patienceMs: Math.min(least + step * failures, most),
    async onOpen() {
      await takePlace(mine, { play: sitDown, reconnect: () => mine.close() });
      if (mine.isClosed) return;
      downSince = 0;
      settle("open");
    },
    onMessage(message) {
      // Whoever watches a lively table need touch nothing.
      if (LIVELY.includes(message.name) && !document.hidden) lastStirred = Date.now();
      pace(message);
    },
    onClose() {
      failures = Date.now() - born > SOUND_MS ? 0 : failures + 1;
      retry();
    },
  });
  connection = mine;
}

async function retry() {
  hurry();
  state.challenges.clear();
  const reason = state.farewell?.reason ?? "";
  if (FINAL.includes(reason)) return end(reason);
  if (state.link === "open") savePlace();
  set({ link: "retrying" });

  downSince ||= Date.now();
  const eagerUntil = downSince + (state.grace + 60) * 1000;
  // A server that answers but will not have us, when it is full, is not pestered.
  const pause = Math.min(Math.max(failures - 2, 0) * 500, Date.now() < eagerUntil ? 2000 : 10_000);
  await new Promise((resolve) => setTimeout(resolve, pause));
  await reachable(eagerUntil);
  if (state.link === "retrying" && connection?.isClosed) connect();
}

/** @param reason one of `FINAL` */
function end(reason: string) {
  // The server's own words have a ban's reason and its end, and what became of an account.
  const isTold = reason === "banned" || reason === "signed-out";
  const text = (isTold && state.farewell?.message) || t("page-disconnected", { reason });
  const more = reason === "idle" && state.wait ? ` ${t("page-no-longer-waiting")}` : "";
  settle("ended");
  setAdmin(undefined);
  set({ farewell: { reason }, name: "", registered: false });
  forgetPlace();
  goToLobby();
  notify("link", text + more, { label: t("page-reconnect"), act: wake });
}

function wake() {
  if (state.link !== "ended") return;
  dismiss("link");
  set({ link: "connecting", farewell: null });
  connect();
}

function settle(link: "open" | "ended") {
  set({ link, farewell: null });
  for (const resolve of waiting.splice(0)) resolve();
}

function stir() {
  lastStirred = Date.now();
}

function restIfAbandoned() {
  if (state.link === "ended" || Date.now() - lastStirred < ABANDONED_MS) return;
  state.farewell = { reason: "idle" };
  if (connection?.isClosed) return end("idle");
  connection?.ask("/quit");
  connection?.close();
}

/** Waits for a working link. To use the page is to ask for one. */
async function ready() {
  wake();
  if (state.link !== "open") await new Promise((resolve) => waiting.push(() => resolve(null)));
}

/** Sends a line at most once. */
export async function ask(line: string) {
  await ready();
  return connection?.ask(line) ?? LOST;
}

/**
 * Has a line carried out exactly once. If its reply is lost, the next connection's snapshot shows
 * whether it arrived: it is sent again only if everything still stands as it did.
 */
export async function act(line: string) {
  const situation = () =>
    state.table ? `${momentOf(state.table)} ${state.table.again === "you"}` : !!state.wait;
  const before = situation();
  for (;;) {
    await ready();
    if (state.link === "ended" || situation() !== before) return MOOT;
    const list = keptListIn(line);
    const restored = list && (await inTurn(() => restoreList(ask, list)));
    const reply = restored?.kind === "ERR" ? restored : await ask(line);
    if (reply !== LOST) return reply;
  }
}

/**
 * Sends a form's line, and gives the reason for a refusal, or nothing.
 * @param send `act`, for a line that must not be lost
 */
export async function attempt(line: string, send: typeof ask = ask) {
  return refusalOf(await send(line));
}

/** Acts, and shows a refusal as a notice. */
export async function command(line: string) {
  const reply = await act(line);
  const why = refusalOf(reply);
  if (why) notify("refusal", why, remedyFor(reply));
  else dismiss("refusal");
  return reply;
}

/** The button that mends a refusal, where a terminal would be told a command. */
function remedyFor({ keys: { id = "" } }: Line): Offer | undefined {
  if (NEED_ACCOUNT.includes(id)) return { label: t("page-sign-in"), link: "#/account" };
  if (!NEED_OTHER_OPTIONS.includes(id) || isInPlace()) return undefined;
  const act = () => {
    dismiss("refusal");
    openDialog("options");
  };
  return { label: t("page-options"), act };
}

/**
 * Asks for a seat. A party, a quiz or the daily puzzle may have a board with guesses on it already.
 */
export async function sitDown(line: string, send: typeof act = command) {
  if (isSittingDown) return MOOT;
  isSittingDown = true;
  const reply = await send(line);
  isSittingDown = false;
  const guesses = reply.name === "daily" ? keptGuesses(reply.keys) : [];
  if (reply.name === "join" || reply.name === "daily") await ask("/history");
  for (const guess of guesses.slice(state.table?.turns.length)) await ask(`/guess ${guess}`);
  return reply;
}
