// Who sits at the table, and the score.

import { h } from "../../preact.js";
import { state } from "../../state/store.js";
import { Countdown } from "../../ui/countdown.js";
import { unseen } from "../../ui/pieces.js";

/** @import { Table } from "../../state/table.js" */

/** @param {Table} table */
export function seats(table) {
  // A player stays on the left when the seats are swapped.
  /** @type {["setter" | "guesser", "setter" | "guesser"]} */
  const [left, right] = table.role === "guesser" ? ["guesser", "setter"] : ["setter", "guesser"];
  const wins = (/** @type {string} */ role) => table.score[`${role}_wins`] ?? "0";
  return h(
    "div",
    { class: "seats" },
    seat(table, left),
    h("p", { class: "score" }, unseen("Score: "), `${wins(left)} – ${wins(right)}`),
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
  const doing = {
    gone: "has left",
    away: isOffline ? "offline" : ["away ", h(Countdown, { deadline: deadline ?? 0 })],
    here: role === "setter" ? "sets" : "guesses",
  };
  return h(
    "p",
    { class: `seat ${presence}` },
    h("b", null, name),
    " ",
    h("small", null, h("i", null), doing[presence]),
  );
}
