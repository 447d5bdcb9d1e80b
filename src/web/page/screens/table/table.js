// A table of two, for a player or a watcher.

import { t } from "../../locale.js";
import { leave, move } from "../../net/moves.js";
import { h, useState } from "../../preact.js";
import { state } from "../../state/store.js";
import { isInRound, isSolo, phaseOf } from "../../state/table.js";
import { confirmation } from "../../ui/dialog.js";
import { dailyDialog, dailyResult } from "../daily.js";
import { actionsAt, keysAt } from "./dock.js";
import { headline, note } from "./headline.js";
import { playCard, tableLayout } from "./play.js";
import { seats } from "./seats.js";

/** @param {{ table: Table }} props */
export function TableScreen({ table }) {
  return [
    tableLayout(table, !isSolo(table), h(Play, { key: table.role, table })),
    table.ending?.share && dailyDialog({ ...table.ending, game: table.keys.game }),
    (state.dialog === "give-up" || state.dialog === "leave") &&
      isInRound(table) &&
      giveUpDialog(table),
  ];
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
  const [title, cost] = [t("page-give-up-title"), t(costOfGivingUp(table))];
  const giveUp = state.dialog === "leave" ? leave : () => move("/leave");
  return confirmation(title, cost, giveUp, t("page-give-up-yes"), t("page-keep-playing"));
}

/** @param {Table} table */
function costOfGivingUp({ away, keys }) {
  if (away.size > 0) return "page-give-up-away";
  if (keys.rated === "yes") return "page-give-up-duel";
  if (!keys.daily) return "page-give-up-round";
  return state.registered ? "page-give-up-daily" : "page-give-up-daily-guest";
}
