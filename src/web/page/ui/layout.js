// The boxes, lists and tables that screens are made of.

import { t } from "../locale.js";
import { h } from "../preact.js";
import { state } from "../state/store.js";

/** @typedef {(kind: string, ...children: Children[]) => Children} Classed Takes its class first. */

/** @type {Classed} */
export const div = (kind, ...children) => h("div", { class: kind }, ...children);
/** @type {Classed} */
export const section = (kind, ...children) => h("section", { class: kind }, ...children);
/** @type {Classed} */
export const span = (kind, ...children) => h("span", { class: kind }, ...children);
/** @type {Classed} */
export const paragraph = (kind, ...children) => h("p", { class: kind }, ...children);

/** A whole screen, and a narrow one for a single form. */
export const sheet = div.bind(null, "sheet stack");
export const slimSheet = div.bind(null, "sheet stack slim");
export const card = section.bind(null, "card");
/** These set their parts one above another, with a gap between. */
export const stack = div.bind(null, "stack");
export const stackedCard = section.bind(null, "card stack");
/** These set their parts side by side. */
export const inline = div.bind(null, "inline");
export const actions = div.bind(null, "actions");
/** For screen readers alone. */
export const unseen = span.bind(null, "unseen");
export const muted = paragraph.bind(null, "muted");
/** Stands where a list has nothing to show. */
export const empty = paragraph.bind(null, "muted empty");

/**
 * A screen's heading, which takes the focus when the screen opens.
 * @param {Children} text
 */
export function heading(text) {
  return h("h1", { tabIndex: -1 }, text);
}

/** @typedef {(text: Children, detail?: Children) => Children} Detailed With small type after it. */

/** @type {Detailed} */
export const detailed = (text, detail) => [text, detail && [" ", h("small", null, detail)]];
/** @type {Detailed} */
export const subheading = (text, detail) => h("h2", null, detailed(text, detail));

/**
 * @param {Children[]} rows from `listRow`
 * @param {string} [none] what to say if there are none
 */
export function list(rows, none) {
  return rows.length > 0 ? h("ul", { class: "list" }, rows) : empty(none);
}

/**
 * @param {string | undefined} key
 * @param {Children} title
 * @param {Children} detail
 * @param {Children[]} buttons
 */
export function listRow(key, title, detail, ...buttons) {
  return h("li", { key }, h("span", null, detailed(title, detail)), ...buttons);
}

/**
 * Players by rank, with one's own row marked.
 * @param {Keys[]} rows
 * @param {string[]} titles of the columns after the rank
 * @param {(row: Keys) => Children[]} cellsOf
 */
export function rankTable(rows, titles, cellsOf, kind = "") {
  const head = [t("page-rank"), ...titles].map((title) => h("th", null, title));
  const body = rows.map((row) => {
    const cells = [row.rank, ...cellsOf(row)].map((cell) => h("td", null, cell));
    return h("tr", { class: row.name === state.name ? "own" : "" }, cells);
  });
  return h("table", { class: kind }, h("thead", null, h("tr", null, head)), h("tbody", null, body));
}

/** @type {(href: string, text: Children) => Children} */
export const link = (href, text) => h("a", { href }, text);

export function pulse() {
  const dot = () => h("i", null);
  return h("div", { class: "pulse", "aria-hidden": "true" }, dot(), dot(), dot());
}
