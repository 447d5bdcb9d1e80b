// Who sits at the table, and the score.

import { rich, t } from "../../locale.js";
import { h } from "../../preact.js";
import { state } from "../../state/store.js";
import { Countdown } from "../../ui/countdown.js";
import { detailed, div, paragraph, unseen } from "../../ui/layout.js";

/** @param {Table} table */
export function seats(table) {
  // A player stays on the left when the seats are swapped.
  /** @type {["setter" | "guesser", "setter" | "guesser"]} */
  const [left, right] = table.role === "guesser" ? ["guesser", "setter"] : ["setter", "guesser"];
  const wins = (/** @type {string} */ role) => table.score[`${role}_wins`] ?? "0";
  return div(
    "seats",
    seat(table, left),
    paragraph("score", unseen(`${t("page-score")} `), `${wins(left)} – ${wins(right)}`),
    seat(table, right),
  );
}

/**
 * @param {Table} table
 * @param {"setter" | "guesser"} role
 */
function seat(table, role) {
  const name = table[role];
  const deadline = table.away.get(name);
  const isOffline = name === state.name && state.link !== "open";
  const presence = table.gone.has(name) ? "gone" : deadline || isOffline ? "away" : "here";
  const clock = () => h(Countdown, { deadline: deadline ?? 0 });
  const doing = {
    gone: t("page-seat-gone"),
    away: isOffline ? t("page-seat-offline") : rich("page-seat-away", { clock }),
    here: t(role === "setter" ? "page-seat-sets" : "page-seat-guesses"),
  };
  return nameplate(name, [h("i", null), doing[presence]], presence);
}

/** @type {(name: Children, detail: Children, kind?: string) => Children} */
export const nameplate = (name, detail, kind = "") =>
  paragraph(`seat ${kind}`, detailed(h("b", null, name), detail));
