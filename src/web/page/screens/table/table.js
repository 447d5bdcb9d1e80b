// A table, for a player or a watcher. Each part keeps its size, so that no key moves in a round.

import { gameNamed } from "../../games/index.js";
import { leave, move } from "../../net/moves.js";
import { set, state } from "../../state/store.js";
import { isInRound, isMyMove, isSolo, phaseOf } from "../../state/table.js";
import { Button, Dialog, heading, pulse } from "../../ui/controls.js";
import { Countdown } from "../../ui/countdown.js";
import { repeat, unseen } from "../../ui/pieces.js";
import { words } from "../../ui/text.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Chat, saying } from "./chat.js";
import { actionsAt, keysAt } from "./dock.js";
import { draftRow, isRow, submitDraft } from "./entry.js";
import { headline, note } from "./headline.js";
import { Review } from "./review.js";
import { seats } from "./seats.js";

/** @import { Table } from "../../state/table.js" */
/** @import { RefObject } from "../../vendor/preact.js" */

/** @param {{ table: Table }} props */
export function TableScreen({ table }) {
  const { title, rules } = gameNamed(table.keys.game);
  const said = table.chat.findLast(({ from }) => from !== state.name);
  return h(
    "div",
    { class: "table" },
    h(Play, { key: table.role, table }),
    h(
      "div",
      { class: "side" },
      !isSolo(table) && h(Chat, { table }),
      h(
        "section",
        { class: "card" },
        h("h2", null, `How to play ${title}`),
        h("p", { class: "muted" }, rules),
      ),
    ),
    h("div", { class: "bubble narrow", "aria-hidden": "true" }, said && saying(said)),
    dialogAt(table),
  );
}

/** @param {{ table: Table }} props */
function Play({ table }) {
  const [isShown, setShown] = useState(false);
  const phase = phaseOf(table);
  // Someone may be looking over a shoulder, but the computer is not.
  const canHide = table.role === "setter" && !isSolo(table) && phase !== "over";
  const isMasked = canHide && !isShown;
  const [status, detail] = headline(table);
  const turn = table.turns.at(-1);

  const away = [...table.away.keys()].map((name) => `${name} has lost the connection.`);
  const mood = table.ending ? "ended" : isMyMove(table) ? "mine" : "";

  return h(
    "form",
    {
      class: "card play",
      onSubmit(event) {
        event.preventDefault();
        submitDraft();
      },
    },
    seats(table),
    h(
      "div",
      { class: `status ${mood}` },
      h("div", { id: "status", role: "status" }, heading(status), h("p", { dir: "auto" }, detail)),
      table.deadline > 0 && h(Countdown, { class: "clock", deadline: table.deadline }),
    ),
    h(Board, { table, isMasked }),
    h(
      "p",
      { class: words("note", table.remark?.kind === "ERR" && "error"), role: "status" },
      unseen(turn && gameNamed(table.keys.game).describe(turn)),
      " ",
      h("span", null, words(...away, note(table))),
    ),
    h("div", { class: "dock" }, keysAt(table, isMasked)),
    actionsAt(table, canHide ? { isShown, toggle: () => setShown(!isShown) } : null),
  );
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

/** @param {Table} table */
function dialogAt(table) {
  const onClose = () => set({ dialog: "" });
  if (state.dialog === "review" && table.ending) {
    return h(Dialog, { title: "Review", class: "broad", onClose }, h(Review, { table }));
  }
  if ((state.dialog !== "give-up" && state.dialog !== "leave") || !isInRound(table)) return null;
  const giveUp = state.dialog === "leave" ? leave : () => move("/leave");
  const cost =
    table.keys.rated === "yes"
      ? "You will lose this rated duel."
      : "The round will end, and the secret will be shown.";
  return h(
    Dialog,
    { title: "Give up this round?", onClose },
    h("p", { class: "muted" }, table.away.size > 0 ? "Your opponent is away." : cost),
    h(
      "div",
      { class: "actions" },
      h(Button, { act: onClose }, "Keep playing"),
      h(Button, { class: "danger", act: giveUp }, "Yes, give up"),
    ),
  );
}
