// A round of a quiz, and the score after the last.

import { t } from "../../locale.ts";
import { askToLeave, leave, move } from "../../net/moves.ts";
import { h } from "../../preact.js";
import { openDialog, state } from "../../state/store.ts";
import { isInRound } from "../../state/table.ts";
import { button } from "../../ui/controls.ts";
import { confirmation } from "../../ui/dialog.ts";
import { actions, div } from "../../ui/layout.ts";
import { roundOf } from "../party/headline.ts";
import { canPlayOn } from "../table/changes.ts";
import { hintButton, keysAt, reviewButton } from "../table/dock.ts";
import { headline, note } from "../table/headline.ts";
import { playCard, tableLayout } from "../table/play.ts";
import { nameplate } from "../table/seats.ts";

export function QuizScreen({ table }: { table: Table }) {
  const { keys, guesser, score, closed, remark } = table;
  const [solved, rounds] = [Number(score.guesser_wins ?? 0), Number(keys.rounds)];
  const isPuzzle = rounds === 1;
  const play = playCard(table, {
    seats: div(
      "seats solitary",
      nameplate(guesser, !isPuzzle && t("page-solved-so-far", { solved })),
      nameplate(!isPuzzle && roundOf(table), t("page-set-by", { maker: keys.maker })),
    ),
    headline: headline(table),
    // That the table has closed is no news after the last round.
    note: closed && remark?.kind !== "ERR" ? "" : note(table),
    dock: closed
      ? h("p", { class: "final", role: "status" }, t("page-final-score", { solved, rounds }))
      : keysAt(table, false),
    actions: actions(buttons(table, isPuzzle)),
  });
  return [
    tableLayout(table, false, play),
    state.dialog === "give-up" && isInRound(table) && giveUpDialog(),
  ];
}

function buttons(table: Table, isPuzzle: boolean) {
  const { keys, secret, closed } = table;
  // The quiz's own screen has the button that goes on.
  const pause = button(t("page-pause"), () => askToLeave(`#quiz=${keys.code}`), "quiet");
  if (isInRound(table)) {
    const giveUp = button(t("page-give-up"), () => openDialog("give-up"), "quiet");
    return [keys.hints && hintButton(), giveUp, pause];
  }
  return [
    canPlayOn(table) && button(t("page-next-round"), () => move("/again"), "primary"),
    isPuzzle && button(t("page-send-one-back"), () => askToLeave("#/puzzle"), "primary"),
    // A review would give away a secret that the quiz keeps.
    secret && reviewButton(table),
    closed ? button(t("page-lobby"), leave) : pause,
  ];
}

function giveUpDialog() {
  const [title, cost] = [t("page-give-up-title"), t("page-give-up-quiz")];
  const skip = () => move("/skip");
  return confirmation(title, cost, skip, t("page-give-up-yes"), t("page-keep-playing"));
}
