// A table of two, for a player or a watcher.

import { t } from "../../locale.ts";
import { leave, move } from "../../net/moves.ts";
import { h, useState } from "../../preact.js";
import { withGuestsTry } from "../../state/daily.ts";
import { state } from "../../state/store.ts";
import { isInRound, isSolo, phaseOf } from "../../state/table.ts";
import { confirmation } from "../../ui/dialog.ts";
import { dailyDialog, dailyResult } from "../daily.ts";
import { changeButton, changeDialog } from "./changes.ts";
import { actionsAt, keysAt } from "./dock.ts";
import { headline, note } from "./headline.ts";
import { playCard, tableLayout } from "./play.ts";
import { seats } from "./seats.ts";

export function TableScreen({ table }: { table: Table }) {
  return [
    tableLayout(table, !isSolo(table), h(Play, { key: table.role, table })),
    changeDialog(table),
    table.ending?.share && dailyDialog(dayAt(table)),
    (state.dialog === "give-up" || state.dialog === "leave") &&
      isInRound(table) &&
      giveUpDialog(table),
  ];
}

/** The line to share is that of the board in sight, even if it is a guest's second try. */
function dayAt({ keys, ending }: Table) {
  return { ...withGuestsTry({ game: keys.game, date: keys.daily }), ...ending };
}

function Play({ table }: { table: Table }) {
  const [isShown, setShown] = useState(false);
  // Someone may be looking over a shoulder, but the computer is not.
  const canHide = table.role === "setter" && !isSolo(table) && phaseOf(table) !== "over";
  const isMasked = canHide && !isShown;
  return playCard(table, {
    seats: seats(table),
    headline: headline(table),
    isMasked,
    note: note(table),
    dock: table.ending?.share
      ? dailyResult(dayAt(table))
      : changeButton(table) || keysAt(table, isMasked),
    actions: actionsAt(table, canHide ? { isShown, toggle: () => setShown(!isShown) } : null),
  });
}

function giveUpDialog(table: Table) {
  const [title, cost] = [t("page-give-up-title"), t(costOfGivingUp(table))];
  const giveUp = state.dialog === "leave" ? leave : () => move("/leave");
  return confirmation(title, cost, giveUp, t("page-give-up-yes"), t("page-keep-playing"));
}

function costOfGivingUp({ away, keys, turns }: Table) {
  if (away.size > 0) return "page-give-up-away";
  if (keys.daily && !keys.earlier) return "page-give-up-daily";
  if (keys.rated !== "yes") return "page-give-up-round";
  return keys.round === "1" && turns.length === 0
    ? "page-give-up-unplayed-duel"
    : "page-give-up-duel";
}
