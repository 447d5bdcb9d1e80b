// After a round: how far each guess narrowed the field, beside the computer's choice.

import { list, make, show } from "./dom.js";
import { spell } from "./phrases.js";
import { pieces, split } from "./pieces.js";

/** @import { Keys } from "./line.js" */
/** @import { Table } from "./state.js" */

/** @param {Table} table */
export function drawReview({ game, review }) {
  show({ review });
  const most = Number(review?.[0]?.before);
  list("review-rows", review ?? [], (row) =>
    make(
      "tr",
      {},
      make("td", { class: "muted" }, row.n ?? ""),
      make("td", {}, guess(game, row.guess ?? ""), ...warning(row)),
      make("td", {}, narrowing(row), bar(Number(row.after), most)),
      make("td", {}, row.best === row.guess ? "✓ the same" : guess(game, row.best ?? "")),
    ),
  );
}

/**
 * @param {string} game
 * @param {string} text
 */
function guess(game, text) {
  if (game !== "mastermind") return make("b", {}, text);
  const label = { role: "img", "aria-label": spell(game, text) };
  return make("span", label, pieces(game, split(game, text)));
}

/** @param {Keys} row */
function warning({ contradicts }) {
  return contradicts ? [make("small", {}, `ruled out by guess ${contradicts}`)] : [];
}

/** @param {Keys} row */
function narrowing({ before, after, approx }) {
  const figures = [before, after].map((count) => Number(count).toLocaleString("en"));
  return `${approx ? "about " : ""}${figures.join(" → ")}`;
}

/**
 * On a logarithmic scale, since a good guess divides the field.
 * @param {number} count
 * @param {number} most
 */
function bar(count, most) {
  const element = make("span", { class: "bar" });
  element.style.setProperty("--share", String(Math.log1p(count) / Math.log1p(most || 1)));
  return element;
}
