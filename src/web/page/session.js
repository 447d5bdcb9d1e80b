// Keeps the page connected, and puts the player back where they were after a drop or a reload.

import { Connection } from "./connection.js";
import { chosenName, place } from "./memory.js";
import { Pacer } from "./pacer.js";
import { takeLinkedCommand } from "./room.js";
import { goToLobby, isSolo, phaseOf, state } from "./state.js";
import { update } from "./update.js";

/** @import { Message } from "./connection.js" */
/** @typedef {{ token?: string, solo?: string, errand?: string }} Place */

const RETRY_MS = { first: 500, most: 8000 };
/** Coming back unasked after these would undo what the server or another tab meant. */
const FINAL_GOODBYES = ["replaced", "kicked", "idle"];

/** @type {Connection | undefined} */
let connection;
let retryMs = RETRY_MS.first;
/** Whether the player is back in place, so that the state is worth saving and showing. */
let settled = false;
let isDrawDue = false;
let draw = () => {};

const pacer = new Pacer((message) => {
  update(message);
  if (message.kind === "OK" && message.name === "mode") settle();
  changed();
});

/** @param {() => void} drawPage called whenever the state has changed */
export function start(drawPage) {
  draw = drawPage;
  addEventListener("hashchange", () => settled && followLink());
  connect();
}

export function connect() {
  if (state.link === "ended") state.link = "retrying";
  connection = new Connection((message) => pacer.push(message), onClose);
  changed();
}

export function changed() {
  if (isDrawDue) return;
  isDrawDue = true;
  queueMicrotask(() => {
    isDrawDue = false;
    if (settled) place.set(JSON.stringify(currentPlace()));
    if (settled || state.link !== "open") draw();
  });
}

/**
 * @param {string} line
 * @param {(why: string) => void} onRefusal by default, a notice at the top of the page
 * @returns {Promise<Message | null>} the `OK`, or null if there was none
 */
export async function ask(line, onRefusal = notify) {
  const reply = await connection?.ask(line);
  if (reply?.kind === "OK") return reply;
  onRefusal(withoutCommands(reply?.keys.message ?? "There is no connection just now."));
  return null;
}

/**
 * A refusal names its cause, and may go on to name a command, which nobody can type here.
 * @param {string} message
 */
function withoutCommands(message) {
  const sentences = message.split(/(?<=\.) /);
  return sentences.filter((text, index) => index === 0 || !/(^| )\/[a-z]/.test(text)).join(" ");
}

export function skipPauses() {
  pacer.hurry();
}

/** @param {string} text */
function notify(text) {
  state.notice = { text };
  changed();
}

function onClose() {
  pacer.hurry();
  if (settled) place.set(JSON.stringify(currentPlace()));
  settled = false;
  state.challenges.clear();
  if (FINAL_GOODBYES.includes(state.farewell?.reason ?? "")) {
    state.link = "ended";
    place.set("");
    goToLobby();
  } else {
    state.link = "retrying";
    // At random, so that a restarted server does not get everyone back at once.
    setTimeout(connect, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(retryMs * 2, RETRY_MS.most);
  }
  changed();
}

/** @returns {Place} */
function currentPlace() {
  const { table, errand } = state;
  if (!table) return { errand };
  if (phaseOf(table) === "over") return {};
  if (!isSolo(table)) return { token: table.seating.resume, errand: table.role ? "" : errand };
  const rung = table.opening?.rung;
  return { solo: rung ? `/play hangman rung=${rung}` : errand };
}

async function settle() {
  const mine = connection;
  /** @type {Place} */
  const { token, solo, errand } = JSON.parse(place.get() || "{}");
  retryMs = RETRY_MS.first;
  state.notice = null;
  if (!token) goToLobby();
  if (!(token && (await resume(token)))) {
    if (chosenName.get()) await ask(`/name ${chosenName.get()}`, () => {});
    if (solo) {
      const text = "A round against the computer ends when the page reloads or loses its link.";
      state.notice = { text, offer: { label: "Start it again", command: solo } };
    }
    const command = takeLinkedCommand() || errand;
    if (command) await ask(command);
  }
  settled = connection === mine && state.link === "open";
  changed();
}

/** @param {string} token */
async function resume(token) {
  const reply = await connection?.ask(`/resume ${token}`);
  if (reply?.kind !== "ERR") return true;
  goToLobby();
  notify("Your round ended while you were away.");
  return false;
}

function followLink() {
  const command = takeLinkedCommand();
  if (command) ask(command);
}
