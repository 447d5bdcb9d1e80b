// The way back to the results of one's quizzes.

import { titleOf } from "../../games/index.ts";
import { t } from "../../locale.ts";
import { madeQuizzes } from "../../state/memory.ts";
import { closeDialog, openDialog, state } from "../../state/store.ts";
import { listTitle } from "../../state/terms.ts";
import { iconButton } from "../../ui/controls.ts";
import { confirmation } from "../../ui/dialog.ts";
import { actions, link, list, listRow, section, subheading } from "../../ui/layout.ts";
import { usePages } from "../../ui/query.ts";
import { moment } from "../../ui/text.ts";

export function MyQuizzes() {
  // The browser has all of a guest's quizzes, and the server only those of their present place.
  const { reply, page, pager } = usePages("/quizzes");
  const stored = state.registered ? (reply?.rows ?? []) : [];
  const isStored = ({ key }: Keys) => stored.some((quiz) => quiz.key === key);
  const kept = page === 1 ? madeQuizzes.get().filter((quiz) => !isStored(quiz)) : [];
  const rows = [...stored.map((quiz) => row(quiz, false)), ...kept.map((quiz) => row(quiz, true))];
  const [kind, key] = state.dialog.split(" ");
  return section(
    "card made",
    subheading(t("page-quizzes")),
    list(rows, t(state.registered && !reply ? "page-loading" : "page-no-quizzes")),
    state.registered && pager,
    actions(link("#/puzzle", t("page-send-puzzle")), link("#/homework", t("page-set-homework"))),
    kind === "forget" && forgettingDialog(key),
  );
}

function row({ key, code, game, rounds, made, list, players, open }: Keys, isKept: boolean) {
  const title = t("page-quiz-summary", { game: titleOf(game), rounds: Number(rounds) });
  const details = [
    list && listTitle(list),
    code,
    moment(made),
    players && t("page-player-count", { count: Number(players) }),
    open === "no" && t("page-quiz-closed"),
  ];
  return listRow(
    key,
    link(`#results=${key}`, title),
    details.filter(Boolean).join(" · "),
    isKept && iconButton("close", t("page-forget", { code }), () => openDialog(`forget ${key}`)),
  );
}

function forgettingDialog(key: string | undefined) {
  function forget() {
    madeQuizzes.set(madeQuizzes.get().filter((quiz) => quiz.key !== key));
    closeDialog();
  }
  const [title, cost] = [t("page-forget-title"), t("page-forget-cost")];
  return confirmation(title, cost, forget, t("page-forget-yes"), t("page-no"));
}
