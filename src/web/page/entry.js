// Where a move is made: one text field, with keys on the screen that work it.

import { button, byId, inputById, onSubmit, show, write } from "./dom.js";
import { COLOURS, lookOf } from "./games.js";
import { pieces, split } from "./pieces.js";
import { ask, changed } from "./session.js";
import { isMyMove, phaseOf, state } from "./state.js";

/** @import { Table } from "./state.js" */

const COMMANDS = { length: "/length", setting: "/secret", guessing: "/guess", over: "" };
const USUAL_LENGTHS = ["3", "4", "5", "6"];
const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

const field = inputById("move");

export function setUpEntry() {
  field.oninput = () => fill(field.value);
  onSubmit("entry", submit);
}

/** @param {string} text */
export function fill(text) {
  if (field.value !== text) field.value = text;
  complain("");
  changed();
}

/** @param {string} why */
export function complain(why) {
  write({ "move-error": why });
}

/** The field, unless focusing it would cover the page's own keys with a phone's. */
export function entryFocus() {
  const hasKeys = byId("keys").children.length > 0;
  return hasKeys && matchMedia("(pointer: coarse)").matches ? byId("status") : field;
}

/**
 * Clears the field, and lays out the keys for a new phase.
 * @param {Table} table
 */
export function resetEntry(table) {
  const phase = phaseOf(table);
  const { secret } = lookOf(table.game);
  const guess = { mastermind: "Tap or type colours", hangman: "A letter, or all of it" };
  const prompt = {
    length: "Another length",
    setting: `Your secret ${secret}`,
    guessing: /** @type {Record<string, string>} */ (guess)[table.game] ?? "Type a word",
    over: "",
  }[phase];
  Object.assign(field, { value: "", placeholder: prompt, ariaLabel: prompt });
  field.inputMode = phase === "length" ? "numeric" : "text";
  write({ submit: { length: "Start", setting: "Set", guessing: "Guess", over: "" }[phase] });
  complain("");
  byId("keys").replaceChildren(...keysFor(table));
}

/**
 * @param {Table} table
 * @param {boolean} revealed
 */
export function drawEntry(table, revealed) {
  const { game } = table;
  const phase = phaseOf(table);
  const isHidden = phase === "setting" && !revealed;
  const hasDraft = phase === "setting" || (phase === "guessing" && game !== "hangman");
  show({ entry: isMyMove(table), draft: isMyMove(table) && hasDraft });
  field.classList.toggle("masked", isHidden);

  const typed = split(game, field.value.slice(0, 100)).map((mark) => (isHidden ? null : mark));
  const wanted = Number(table.opening?.length ?? table.seating.length ?? (typed.length ? 0 : 4));
  const holes = Array.from({ length: wanted - typed.length }, () => "");
  byId("draft").className = phase;
  byId("draft").replaceChildren(pieces(game, [...typed, ...holes]));

  if (game !== "hangman") return;
  const { found = "", missed = "" } = table.turns.at(-1) ?? {};
  for (const key of byId("keys").querySelectorAll("button")) {
    key.classList.toggle("hit", found.includes(key.value));
    key.classList.toggle("miss", missed.includes(key.value));
  }
}

/** @param {Table} table */
function keysFor(table) {
  const phase = phaseOf(table);
  if (phase === "length") {
    return USUAL_LENGTHS.map((length) => button(length, () => play(length), { class: "length" }));
  }
  if (table.game === "mastermind") {
    const pegs = Object.entries(COLOURS).map(([letter, colour]) =>
      key(letter, () => fill(field.value + letter), {
        class: `peg ${colour}`,
        "aria-label": colour,
      }),
    );
    const erase = () => fill(field.value.slice(0, -1));
    return [...pegs, key("⌫", erase, { class: "peg erase", "aria-label": "Erase the last peg" })];
  }
  if (table.game === "hangman" && phase === "guessing") {
    return ALPHABET.map((value) => key(value, () => play(value), { class: "letter", value }));
  }
  return [];
}

/**
 * A key for a pointer. A keyboard has its own, so these take no focus and no tab stop.
 * @type {typeof button}
 */
function key(label, onClick, attributes) {
  const element = button(label, onClick, { ...attributes, tabindex: "-1" });
  element.onmousedown = (event) => event.preventDefault();
  return element;
}

async function submit() {
  const text = field.value.trim();
  if (!text) return;
  // The next move can be typed at once; a refused one comes back to be mended.
  fill("");
  if ((await play(text)) || field.value) return;
  field.value = text;
  if (state.table?.game === "hangman" && state.table.opening) field.select();
  changed();
}

/** @param {string} text */
async function play(text) {
  complain("");
  return state.table && ask(`${COMMANDS[phaseOf(state.table)]} ${text}`, complain);
}
