// Hangman's figure, `(╯ರ ~ ರ）╯︵ ┻━┻`. Few machines have fonts for all of it, so it is drawn.

import { h } from "../preact.js";

const WHOLE = "(╯ರ ~ ರ）╯︵ ┻━┻";
const HEIGHT = 44;

/** Each character's width, and its strokes. */
const GLYPHS: Record<string, [number, string]> = {
  " ": [4, ""],
  "(": [13, "M11 5Q-3 22 11 39"],
  "）": [15, "M3 5Q17 22 3 39"],
  "╯": [18, "M2 25Q14 25 14 6"],
  ರ: [22, "M11 15a7 7 0 1 0 .1 0M3 14h13q4 0 3-5M11 22h.1"],
  "~": [16, "M2 31q3-5 6-1t6-1"],
  "︵": [30, "M3 20Q15 2 27 20"],
  "┻": [20, "M0 30h20M10 30V12"],
  "┳": [20, "M0 22h20M10 22v17"],
  "━": [16, "M0 30h16"],
};
/** A top that joins a leg which still stands. */
const UPRIGHT_TOP = "M0 22h16";

/**
 * @param text the figure so far
 * @param isOutlined whether the rest shows faintly, to say how far there is to go
 */
export function figure(text: string, isOutlined: boolean) {
  const width = widthOf(WHOLE);
  const start = isOutlined ? 0 : (width - widthOf(text)) / 2;
  return h(
    "svg",
    { class: "figure", viewBox: `-2 0 ${width + 4} ${HEIGHT}`, "aria-hidden": "true" },
    h("g", { class: "outline" }, isOutlined && strokes(WHOLE, 0)),
    h("g", { class: text === WHOLE ? "drawn flipped" : "drawn" }, strokes(text, start)),
  );
}

function widthOf(text: string) {
  return [...text].reduce((sum, glyph) => sum + (GLYPHS[glyph]?.[0] ?? 0), 0);
}

function strokes(text: string, start: number) {
  return [...text].map((glyph, index) => {
    const d = glyph === "━" && text[index - 1] === "┳" ? UPRIGHT_TOP : GLYPHS[glyph]?.[1];
    return d && h("path", { d, transform: `translate(${start + widthOf(text.slice(0, index))})` });
  });
}
