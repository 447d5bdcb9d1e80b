// Keys on the screen.

import { t } from "../locale.ts";
import { h } from "../preact.js";
import { icon } from "./icons.ts";
import { caseOf, lettersOf } from "./text.ts";

/** What keys can do. */
export interface Hands {
  /** Adds to the draft. */
  type: (mark: string) => void;
  erase: () => void;
  /** Makes a guess at once. */
  play: (text: string) => void;
  /** The draft's marks. */
  typed: string[];
  /** The guesses on their way. */
  sending: string[];
  /** What the button that sends the draft says. */
  verb: string;
}

const rowsOf = (layout: string) => layout.split(" ").map((row) => [...row]);
const QWERTY = rowsOf("qwertyuiop asdfghjkl zxcvbnm");
/** The keyboards that people know, for the languages whose letters do not lie as in English. */
const LAYOUTS: Partial<Record<string, string>> = {
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  ru: "йцукенгшщзхъ фывапролджэ ячсмитьбю",
};
const LATIN = QWERTY.flat().sort();
const WIDEST_ROW = 11;

/** The letters of the round's word list, or of its language. */
export function alphabetOf({ alphabet }: Keys) {
  return alphabet ? lettersOf(alphabet) : LATIN;
}

/**
 * The key that stands for a letter: its own, or else that of the letter without its accent.
 */
export function keyFor(letter: string, alphabet: string[]) {
  return alphabet.includes(letter) ? letter : letter.normalize("NFD").charAt(0);
}

/** A key for a pointer. A keyboard has its own, so this takes no focus and no tab stop. */
export function key(
  face: Children,
  press: () => void,
  { class: kind = "", label, off }: { class?: string; label?: string; off?: boolean } = {},
) {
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

export function eraseKey({ erase }: Hands) {
  return key(icon("erase"), erase, { class: "wide", label: t("page-erase") });
}

export function enterKey({ verb }: Hands) {
  return h(
    "button",
    { type: "submit", class: "key wide primary", onMouseDown: (event) => event.preventDefault() },
    verb,
  );
}

export function keyboard(rows: Children[][], kind = "") {
  const across = Math.max(...rows.map((row) => row.length));
  const style = { "--across": across };
  return h(
    "div",
    { class: `keyboard ${kind}`, role: "group", "aria-label": t("page-keys"), style },
    rows.map((row) => h("div", null, row)),
  );
}

/** Rows of about the same length. */
export function evenRows<T>(items: T[], widest: number) {
  const rows = Math.ceil(items.length / widest);
  const across = Math.ceil(items.length / rows);
  return Array.from({ length: rows }, (_, row) => items.slice(row * across, (row + 1) * across));
}

/**
 * A keyboard for whole words: the language's own, or QWERTY where the alphabet allows, with any other letters above it.
 */
export function typewriter(
  keys: Keys,
  hands: Hands,
  lookOf?: (letter: string) => { class?: string; label?: string },
) {
  const alphabet = alphabetOf(keys);
  const own = rowsOf(LAYOUTS[keys.lang ?? ""] ?? "");
  const typed = alphabet.every((letter) => own.flat().includes(letter)) ? own : QWERTY;
  const others = alphabet.filter((letter) => !typed.flat().includes(letter));
  const isTyped = alphabet.length - others.length > others.length;
  const letterKey = (letter: string) => key(letter, () => hands.type(letter), lookOf?.(letter));
  const rows = (isTyped ? [...evenRows(others, 10), ...typed] : evenRows(alphabet, WIDEST_ROW)).map(
    (row) => row.map(letterKey),
  );
  const last = isTyped ? (rows.pop() ?? []) : [];
  return keyboard([...rows, [enterKey(hands), ...last, eraseKey(hands)]]);
}
