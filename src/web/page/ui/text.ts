// Numbers, names and letters, as people read them.

import { language } from "../locale.ts";

const graphemes = new Intl.Segmenter();

// Viramas that join the next consonant, though a browser's graphemes may end at them: those of
// Gurmukhi and Kannada, Sinhala's beside a joiner, and those of Burmese and Khmer.
const CONJUNCTS: [RegExp, RegExp][] = [
  [/\u0a4d\u200d*$/, /^[\u0a15-\u0a5e]/],
  [/\u0ccd\u200d*$/, /^[\u0c95-\u0cb9\u0cde]/],
  [/(\u0dca\u200d|\u200d\u0dca)$/, /^[\u0d9a-\u0dc6]/],
  [/\u1039$/, /^[\u1000-\u102a]/],
  [/\u17d2$/, /^[\u1780-\u17b3]/],
];

/** The letters as the server counts them. */
export function lettersOf(text: string) {
  const letters: string[] = [];
  for (const { segment } of graphemes.segment(text)) {
    const last = letters.at(-1) ?? "";
    const joins =
      /^\p{M}/u.test(segment) ||
      CONJUNCTS.some(([virama, next]) => virama.test(last) && next.test(segment));
    letters.push(joins ? (letters.pop() ?? "") + segment : segment);
  }
  return letters;
}

export function minutes(seconds: number) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param parts sentences, classes or options; those that are false are left out */
export function spaced(...parts: unknown[]) {
  return parts.filter(Boolean).join(" ");
}

/** @param seconds since 1970 */
export function moment(seconds: string | undefined) {
  const date = new Date(Number(seconds) * 1000);
  return date.toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}

/** @param date as in `2026-12-31`. It is read and written in one zone, so it stays that day. */
export function day(date: string) {
  return new Date(date).toLocaleDateString(language(), { dateStyle: "medium", timeZone: "UTC" });
}

/** The class for a letter whose capital would be several, as `ß`'s is `SS`. */
export function caseOf(letter: unknown) {
  return typeof letter === "string" && letter.toUpperCase().length > letter.length ? "as-is" : "";
}
