// The card on which a round is played. Each part keeps its size, so that no key moves.

import { useLayoutEffect, useRef } from "preact/hooks";
import { gameNamed } from "../../games/index.js";
import { h } from "../../preact.js";
import { set, state } from "../../state/store.js";
import { isMyMove, phaseOf } from "../../state/table.js";
import { Dialog, heading, pulse } from "../../ui/controls.js";
import { Countdown } from "../../ui/countdown.js";
import { repeat, unseen } from "../../ui/pieces.js";
import { words } from "../../ui/text.js";
import { saying } from "./chat.js";
import { draftRow, isRow, submitDraft } from "./entry.js";
import { Review } from "./review.js";

/** @import { Table } from "../../state/table.js" */
/** @import { Children, RefObject } from "../../preact.js" */

/**
 * @param {Table} table
 * @param {object} parts from the top down
 * @param {Children} parts.seats
 * @param {[string, string]} parts.headline
 * @param {boolean} [parts.isMasked] whether the setter's own secret is hidden
 * @param {string} parts.note
 * @param {Children} parts.dock
 * @param {Children} parts.actions
 */
export function playCard(table, { seats, headline, isMasked = false, note, dock, actions }) {
  const turn = table.turns.at(-1);
  const away = [...table.away.keys()].map((name) => `${name} has lost the connection.`);
  return h(
    "form",
    {
      class: "card play",
      onSubmit(event) {
        event.preventDefault();
        submitDraft();
      },
    },
    seats,
    statusBar(table, headline),
    h(Board, { table, isMasked }),
    h(
      "p",
      { class: words("note", table.remark?.kind === "ERR" && "error"), role: "status" },
      unseen(turn && gameNamed(table.keys.game).describe(turn)),
      " ",
      h("span", null, note || words(...away)),
    ),
    h("div", { class: "dock" }, dock),
    actions,
  );
}

/**
 * @param {Table} table
 * @param {[string, string]} headline
 */
export function statusBar(table, [status, detail]) {
  const mood = table.ending ? "ended" : isMyMove(table) ? "mine" : "";
  return h(
    "div",
    { class: `status ${mood}` },
    h("div", { id: "status", role: "status" }, heading(status), h("p", { dir: "auto" }, detail)),
    table.deadline > 0 && h(Countdown, { class: "clock", deadline: table.deadline }),
  );
}

/** @param {Table} table */
export function rulesCard({ keys }) {
  const { title, rules } = gameNamed(keys.game);
  return h(
    "section",
    { class: "card" },
    h("h2", null, `How to play ${title}`),
    h("p", { class: "muted" }, rules),
  );
}

/**
 * What floats over the card: the latest chat line on a phone, and the review.
 * @param {Table} table
 */
export function overlays(table) {
  const said = table.chat.findLast(({ from }) => from !== state.name);
  const onClose = () => set({ dialog: "" });
  return [
    h("div", { class: "bubble narrow", "aria-hidden": "true" }, said && saying(said)),
    state.dialog === "review" &&
      table.ending &&
      h(Dialog, { title: "Review", class: "broad", onClose }, h(Review, { table })),
  ];
}

/** @param {{ table: Table, isMasked: boolean }} props */
function Board({ table, isMasked }) {
  /** @type {RefObject<HTMLDivElement | null>} */
  const board = useRef(null);
  const game = gameNamed(table.keys.game);
  const phase = phaseOf(table);
  useLayoutEffect(() => {
    board.current?.scrollTo(0, board.current.scrollHeight);
  }, [table.turns.length, phase]);

  const draft = isMyMove(table) && phase !== "length" && isRow(table) && draftRow(table, isMasked);
  const isFound = table.ending?.result === "solved" || (game.byLetter && table.ending);
  const marks = game.split(table.secret);
  return h(
    "div",
    { class: "stage" },
    table.started &&
      table.secret &&
      !isFound &&
      h(
        "div",
        { class: "secret" },
        unseen(isMasked ? "" : `The secret is ${game.spell(table.secret)}.`),
        game.row(isMasked ? repeat(Math.min(marks.length, 12), null) : marks),
      ),
    h(
      "div",
      { ref: board, class: "board", tabIndex: 0, role: "group", "aria-label": "Board" },
      table.started
        ? game.board(table, draft)
        : h(
            "div",
            { class: "interlude" },
            draft || (phase === "setting" && !isMyMove(table) && pulse()),
            phase !== "over" && h("p", { class: "muted" }, game.rules),
          ),
    ),
  );
}
