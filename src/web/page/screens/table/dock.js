// The controls below the board, in each phase of a round.

import { gameNamed } from "../../games/index.js";
import { hint, leave, move } from "../../net/moves.js";
import { hurry } from "../../net/pacer.js";
import { h } from "../../preact.js";
import { set } from "../../state/store.js";
import { hasStake, isMyMove, isSolo, phaseOf } from "../../state/table.js";
import { Button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { DraftField, handsAt, isRow } from "./entry.js";

/** @import { Table } from "../../state/table.js" */
/** @import { Children } from "../../preact.js" */

const USUAL_LENGTHS = [3, 4, 5, 6, 8];

/**
 * @param {Table} table
 * @param {boolean} isMasked
 */
export function keysAt(table, isMasked) {
  if (!isMyMove(table)) return null;
  const game = gameNamed(table.keys.game);
  const phase = phaseOf(table);
  if (phase === "length") {
    const choose = (/** @type {number} */ length) =>
      h(Button, { act: () => move(`/length ${length}`) }, length);
    return h("div", { class: "actions" }, USUAL_LENGTHS.map(choose));
  }
  return [
    (phase === "guessing" || game.isCode) && game.keys(table, handsAt(table, isMasked)),
    !isRow(table) &&
      h(
        "div",
        { class: "inline" },
        h(DraftField, { table, isMasked }),
        h("button", { type: "submit", class: "primary" }, phase === "setting" ? "Set" : "Guess"),
      ),
  ];
}

/**
 * @param {Table} table
 * @param {{ isShown: boolean, toggle: () => void } | null} secret where it can be hidden
 */
export function actionsAt(table, secret) {
  const phase = phaseOf(table);
  const isMine = isMyMove(table);
  /** @type {(text: string, act: () => unknown, kind?: string) => Children} */
  const button = (text, act, kind) => h(Button, { key: text, act, class: kind }, text);
  const chat = !isSolo(table) && chatButton();
  // A try at the daily puzzle goes on when its player comes back.
  const canGiveUp = hasStake(table) && !table.keys.daily;

  if (phase === "over") {
    const canReview = table.role && table.turns.length > 0;
    return h(
      "div",
      { class: "actions" },
      againButton(table),
      canReview && button("Review", () => set({ dialog: "review" })),
      button("Lobby", leave),
      chat,
    );
  }
  const canHint = phase === "guessing" && isMine && !table.keys.rated && !table.keys.daily;
  const isComputersMove = phase === "guessing" && !isMine && isSolo(table);
  return h(
    "div",
    { class: "actions" },
    phase === "setting" && isMine && button("Draw one", () => move("/random")),
    canHint && button("Hint", hint),
    isComputersMove && button("Skip to the end", hurry),
    secret &&
      h(Button, { key: "secret", act: secret.toggle }, secret.isShown ? "Hide it" : "Show it"),
    h(
      Button,
      {
        key: "leave",
        class: "quiet steady",
        act: () => (canGiveUp ? set({ dialog: "give-up" }) : leave()),
      },
      canGiveUp ? "Give up" : "Leave",
    ),
    chat,
  );
}

/** @param {Table} table */
function againButton(table) {
  const { role, ending, closed, again, keys } = table;
  if (!role || ending?.next !== "rematch" || closed) return null;
  const solo = keys.ladder ? "Next word" : keys.daily ? "Another" : "Play again";
  return h(
    Button,
    { key: "again", class: "primary", off: again === "you", act: () => move("/again") },
    isSolo(table) ? solo : "Rematch",
  );
}

/** On a phone the chat is out of sight, below the board. */
export function chatButton() {
  const act = () => document.getElementById("say")?.focus();
  return h(Button, { key: "chat", class: "quiet narrow", label: "Chat", act }, icon("chat"));
}
