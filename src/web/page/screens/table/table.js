// A table of two, for a player or a watcher.

import { useState } from "preact/hooks";
import { leave, move } from "../../net/moves.js";
import { h } from "../../preact.js";
import { set, state } from "../../state/store.js";
import { isInRound, isSolo, phaseOf } from "../../state/table.js";
import { Button, Dialog } from "../../ui/controls.js";
import { dailyDialog, dailyResult } from "../daily.js";
import { Chat } from "./chat.js";
import { actionsAt, keysAt } from "./dock.js";
import { headline, note } from "./headline.js";
import { overlays, playCard, rulesCard } from "./play.js";
import { seats } from "./seats.js";

/** @import { Table } from "../../state/table.js" */

/** @param {{ table: Table }} props */
export function TableScreen({ table }) {
  return h(
    "div",
    { class: "table" },
    h(Play, { key: table.role, table }),
    h("div", { class: "side" }, !isSolo(table) && h(Chat, { table }), rulesCard(table)),
    overlays(table),
    table.ending?.share && dailyDialog({ ...table.ending, game: table.keys.game }),
    giveUpDialog(table),
  );
}

/** @param {{ table: Table }} props */
function Play({ table }) {
  const [isShown, setShown] = useState(false);
  // Someone may be looking over a shoulder, but the computer is not.
  const canHide = table.role === "setter" && !isSolo(table) && phaseOf(table) !== "over";
  const isMasked = canHide && !isShown;
  return playCard(table, {
    seats: seats(table),
    headline: headline(table),
    isMasked,
    note: note(table),
    dock: table.ending?.share ? dailyResult(table.ending) : keysAt(table, isMasked),
    actions: actionsAt(table, canHide ? { isShown, toggle: () => setShown(!isShown) } : null),
  });
}

/** @param {Table} table */
function giveUpDialog(table) {
  const onClose = () => set({ dialog: "" });
  if ((state.dialog !== "give-up" && state.dialog !== "leave") || !isInRound(table)) return null;
  const giveUp = state.dialog === "leave" ? leave : () => move("/leave");
  const cost =
    table.keys.rated === "yes"
      ? "You will lose this rated duel."
      : table.keys.daily
        ? `Your try will wait for you ${state.registered ? "until the day ends" : "while this page stays open"}.`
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
