// The boxes, lists and tables that screens are made of.

import { t } from "../locale.ts";
import { h } from "../preact.js";
import { state } from "../state/store.ts";

/** Takes its class first. */
type Classed = (kind: string, ...children: Children[]) => Children;

export const div: Classed = (kind, ...children) => h("div", { class: kind }, ...children);
export const section: Classed = (kind, ...children) => h("section", { class: kind }, ...children);
export const span: Classed = (kind, ...children) => h("span", { class: kind }, ...children);
export const paragraph: Classed = (kind, ...children) => h("p", { class: kind }, ...children);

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

/** A screen's heading, which takes the focus when the screen opens. */
export function heading(text: Children) {
  return h("h1", { tabIndex: -1 }, text);
}

/** With small type after it. */
type Detailed = (text: Children, detail?: Children) => Children;

export const detailed: Detailed = (text, detail) => [
  text,
  detail && [" ", h("small", null, detail)],
];
export const subheading: Detailed = (text, detail) => h("h2", null, detailed(text, detail));

/**
 * @param rows from `listRow`
 * @param none what to say if there are none
 */
export function list(rows: Children[], none?: string) {
  return rows.length > 0 ? h("ul", { class: "list" }, rows) : empty(none);
}

export function listRow(
  key: string | undefined,
  title: Children,
  detail: Children,
  ...buttons: Children[]
) {
  return h("li", { key }, h("span", null, detailed(title, detail)), ...buttons);
}

/**
 * Players by rank, with one's own row marked.
 * @param titles of the columns after the rank
 * @param ownName in a party, it may be another than in the lobby
 */
export function rankTable(
  rows: Keys[],
  titles: string[],
  cellsOf: (row: Keys) => Children[],
  kind = "",
  ownName = state.name,
) {
  const head = [t("page-rank"), ...titles].map((title) => h("th", null, title));
  const body = rows.map((row) => {
    const cells = [row.rank, ...cellsOf(row)].map((cell) => h("td", null, cell));
    return h("tr", { class: row.name === ownName ? "own" : "" }, cells);
  });
  return h("table", { class: kind }, h("thead", null, h("tr", null, head)), h("tbody", null, body));
}

export const link = (href: string, text: Children) => h("a", { href }, text);

export function pulse() {
  const dot = () => h("i", null);
  return h("div", { class: "pulse", "aria-hidden": "true" }, dot(), dot(), dot());
}
