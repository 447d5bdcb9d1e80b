// Rows of pegs, tiles and pins. They are for the eye; a screen reader gets a sentence beside them.

import { h } from "../preact.js";
import { caseOf } from "./text.ts";

/** A letter, or empty for a hole, or null for a piece face down. */
export type Mark = string | null;

export function pieces(marks: Mark[], classOf: (mark: Mark, index: number) => string) {
  const side = (mark: Mark) => (mark === null ? "covered" : mark === "" ? "hole" : "filled");
  return h(
    "span",
    { class: "pieces", dir: "auto", "aria-hidden": "true", style: { "--count": marks.length } },
    marks.map((mark, index) =>
      h(
        "span",
        {
          class: `piece ${side(mark)} ${classOf(mark, index)} ${caseOf(mark)}`,
          style: { "--index": index },
        },
        mark ?? "?",
      ),
    ),
  );
}

export function repeat<T>(length: number, value: T) {
  return Array.from({ length }, () => value);
}

/** A pin for each place of a code, as a guess has scored it. */
export function pins({ exact, misplaced = "0" }: Keys, length: number) {
  const scored = [...repeat(Number(exact), "exact"), ...repeat(Number(misplaced), "misplaced")];
  const all = [...scored, ...repeat(length - scored.length, "none")];
  return h(
    "span",
    { class: "pins", style: { "--columns": Math.max(Math.ceil(all.length / 2), 2) } },
    all.map((kind) => h("i", { class: kind })),
  );
}
