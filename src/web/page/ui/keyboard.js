// Keys on the screen.

import { t } from "../locale.js";
import { h } from "../preact.js";
import { icon } from "./icons.js";
import { caseOf, lettersOf } from "./text.js";

/**
 * @typedef {object} Hands What keys can do.
 * @property {(mark: string) => void} type adds to the draft
 * @property {() => void} erase
 * @property {(text: string) => void} play makes a guess at once
 * @property {string[]} typed the draft's marks
 * @property {string[]} sending the guesses on their way
 * @property {string} verb what the button that sends the draft says
 */

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => [...row]);
const LATIN = QWERTY.flat().sort();
const WIDEST_ROW = 11;

/**
 * The letters of the round's word list.
 * @param {Keys} keys
 */
export function alphabetOf({ alphabet }) {
  return alphabet ? lettersOf(alphabet) : LATIN;
}

/**
 * The key that stands for a letter: its own, or else that of the letter without its accent.
 * @param {string} letter
 * @param {string[]} alphabet
 */
export function keyFor(letter, alphabet) {
  return alphabet.includes(letter) ? letter : letter.normalize("NFD").charAt(0);
}

/**
 * A key for a pointer. A keyboard has its own, so this takes no focus and no tab stop.
 * @param {Children} face
 * @param {() => void} press
 * @param {{ class?: string, label?: string, off?: boolean }} [look]
 */
export function key(face, press, { class: kind = "", label, off } = {}) {
  return h(
    "button",
    {
      type: "button",
      class: `key ${kind} ${caseOf(face)}`,
      tabIndex: -1,
      "aria-label": label,
      "aria-disabled": off,
      onMouseDown: (event) => event.preventDefault(),
      onClick: () => off || press(),
    },
    face,
  );
}

/** @param {Hands} hands */
export function eraseKey({ erase }) {
  return key(icon("erase"), erase, { class: "wide", label: t("page-erase") });
}

/** @param {Hands} hands */
export function enterKey({ verb }) {
  return h(
    "button",
    { type: "submit", class: "key wide primary", onMouseDown: (event) => event.preventDefault() },
    verb,
  );
}

/**
 * @param {Children[][]} rows
 * @param {string} [kind]
 */
export function keyboard(rows, kind = "") {
  const across = Math.max(...rows.map((row) => row.length));
  const style = { "--across": across };
  return h(
    "div",
    { class: `keyboard ${kind}`, role: "group", "aria-label": t("page-keys"), style },
    rows.map((row) => h("div", null, row)),
  );
}

/**
 * Rows of about the same length.
 * @template T
 * @param {T[]} items
 * @param {number} widest
 */
export function evenRows(items, widest) {
  const rows = Math.ceil(items.length / widest);
  const across = Math.ceil(items.length / rows);
  return Array.from({ length: rows }, (_, row) => items.slice(row * across, (row + 1) * across));
}

/**
 * A keyboard for whole words: QWERTY where the alphabet allows, with any other letters above it.
 * @param {string[]} alphabet
 * @param {Hands} hands
 * @param {(letter: string) => { class?: string, label?: string }} [lookOf]
 */
export function typewriter(alphabet, hands, lookOf) {
  const others = alphabet.filter((letter) => !LATIN.includes(letter));
  const isLatin = alphabet.length - others.length > others.length;
  /** @param {string} letter */
  const letterKey = (letter) => key(letter, () => hands.type(letter), lookOf?.(letter));
  const rows = (
    isLatin ? [...evenRows(others, 10), ...QWERTY] : evenRows(alphabet, WIDEST_ROW)
  ).map((row) => row.map(letterKey));
  const last = isLatin ? (rows.pop() ?? []) : [];
  return keyboard([...rows, [enterKey(hands), ...last, eraseKey(hands)]]);
}
