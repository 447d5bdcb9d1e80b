// The screen of a round: what is happening, and what can be done next.

import { drawBoard } from "./board.js";
import { announce, byId, show, write } from "./dom.js";
import { complain, drawEntry, entryFocus, fill, resetEntry, setUpEntry } from "./entry.js";
import { headline } from "./phrases.js";
import { drawReview } from "./review.js";
import { ask, changed, skipPauses } from "./session.js";
import { drawSide, setUpSide } from "./side.js";
import { goToLobby, isMyMove, isSolo, phaseOf, state } from "./state.js";

/** @import { Table } from "./state.js" */

const URGENT_SECONDS = 30;

let revealed = false;
/** "Give up" was pressed once, and needs a second press. */
let wavering = false;
/** @type {{ table?: Table, phase?: string }} */
let drawn = {};

export function setUpTable() {
  setUpEntry();
  setUpSide();
  byId("again").onclick = () => ask("/again", complain);
  byId("random").onclick = () => ask("/random", complain);
  byId("skip").onclick = skipPauses;
  byId("reveal").onclick = () => {
    revealed = !revealed;
    changed();
  };
  byId("hint").onclick = async () => {
    const hint = await ask("/hint", complain);
    if (!hint) return;
    fill(hint.keys.guess ?? "");
    entryFocus().focus();
  };
  byId("ask-review").onclick = async () => {
    if (await ask("/review", complain)) byId("review-title").focus();
  };
  byId("give-up").onclick = () => {
    if (wavering) ask("/leave", complain);
    setWavering(!wavering);
  };
  byId("give-up").onblur = () => setWavering(false);
  byId("home").onclick = async () => {
    // If the table has closed, the server has nothing to leave, and says so.
    await ask("/leave", () => {});
    goToLobby();
    changed();
  };
  setInterval(() => state.table && drawClock(state.table), 500);
}

/** @param {Table} table */
export function drawTable(table) {
  const phase = phaseOf(table);
  const isNew = drawn.table !== table || drawn.phase !== phase;
  drawn = { table, phase };
  if (isNew) {
    wavering = false;
    resetEntry(table);
  }
  const [status, detail] = headline(table);
  write({ status, detail, remark: table.remark });
  byId("banner").className = tone(table);
  drawClock(table);
  drawBoard(table, revealed);
  drawEntry(table, revealed);
  drawActions(table);
  drawReview(table);
  drawSide(table);
  if (isNew && phase !== "over") announce(`${status}. ${detail}`);
  // Whoever is writing in the chat goes on writing there.
  const isChatting =
    document.activeElement === byId("say") && !byId("say").matches(":placeholder-shown");
  if (isNew && !isChatting) (isMyMove(table) ? entryFocus() : byId("status")).focus();
}

/** @param {Table} table */
function drawActions(table) {
  const { role, turns } = table;
  const phase = phaseOf(table);
  const isOver = phase === "over";
  const computerGuesses = isSolo(table) && role === "setter" && phase === "guessing";
  show({
    again: role && isOver && !table.closed,
    random: isMyMove(table) && phase === "setting",
    reveal: role === "setter" && !isOver,
    hint: isMyMove(table) && phase === "guessing",
    "ask-review": role && isOver && turns.length > 0 && !table.review,
    skip: computerGuesses,
    "give-up": role && !isOver && !computerGuesses,
    home: !role || isOver,
  });
  write({
    again: againLabel(table),
    reveal: revealed ? "Hide secret" : "Show secret",
    "give-up": wavering ? "Really give up?" : "Give up",
  });
  byId("again").ariaDisabled = String(table.rematch === "asked");
}

/** @param {Table} table */
function againLabel(table) {
  if (isSolo(table)) return table.seating.ladder ? "Next word" : "Play again";
  return { "": "Rematch", asked: "Rematch offered…", offered: "Accept rematch" }[table.rematch];
}

/** @param {Table} table */
function tone(table) {
  if (phaseOf(table) !== "over") return isMyMove(table) ? "mine" : "";
  const winner = { solved: "guesser", lost: "setter" }[table.ending?.result ?? ""];
  return table.role && table.role === winner ? "won" : "";
}

/** @param {Table} table */
function drawClock({ deadline }) {
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  show({ clock: deadline });
  write({ clock: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` });
  byId("clock").classList.toggle("urgent", seconds <= URGENT_SECONDS);
}

/** @param {boolean} value */
function setWavering(value) {
  wavering = value;
  changed();
}
