// A quiz as its maker sees it: the link to pass on, and how everyone has done so far.

import { measureOf, titleOf } from "../../games/index.ts";
import { rich, t } from "../../locale.ts";
import { command } from "../../net/session.ts";
import { h, useRef, useState } from "../../preact.js";
import { closeDialog, openDialog, state } from "../../state/store.ts";
import { button } from "../../ui/controls.ts";
import { confirmation, dialog } from "../../ui/dialog.ts";
import {
  actions,
  card,
  detailed,
  div,
  empty,
  heading,
  muted,
  paragraph,
  rankTable,
  section,
  slimSheet,
  stack,
  stackedCard,
  subheading,
} from "../../ui/layout.ts";
import { loaded, usePages } from "../../ui/query.ts";
import { isLocalAddress, quizLink } from "../../ui/route.ts";
import { QrCode, Share } from "../../ui/share.ts";
import { moment } from "../../ui/text.ts";
import { downloads } from "../party/standings.ts";
import { Invitations } from "./invitations.ts";
import { linkToMine } from "./make.ts";

export function QuizResults({ argument: key }: { argument: string }) {
  const [version, setVersion] = useState(0);
  const refresh = () => setVersion((version) => version + 1);
  const { reply, paged } = usePages(`/results ${key}`, { version });
  // The rest of the screen stays while another page of the table is fetched.
  const known = useRef<Keys | null>(null);
  if (reply?.keys.quiz) known.current = reply.keys;
  const quiz = known.current;
  if (!quiz) {
    const isWrong = reply && ["results", "not-found", "bad-argument"].includes(reply.name);
    const why = isWrong ? empty(t("page-no-such-key")) : loaded(reply, () => null);
    return slimSheet(heading(t("page-results")), card(why), linkToMine());
  }

  const [isOpen, hasRoster] = [quiz.open === "yes", quiz.roster === "yes"];
  const [rounds, time] = [Number(quiz.rounds), moment(quiz.closes)];
  const stage = !isOpen ? "closed" : hasRoster ? "roster" : rounds === 1 ? "puzzle" : "homework";
  const invitations = h(Invitations, { quizKey: key, onInvite: refresh });
  return slimSheet(
    heading(t("page-made-title", { stage })),
    muted(
      t("page-quiz-summary", { game: titleOf(quiz.game), rounds }),
      ". ",
      isOpen && t("page-open-until", { time }),
    ),
    isOpen && (hasRoster ? card(invitations) : waysIn(quiz.code ?? "")),
    card(
      div(
        "titled",
        subheading(t("page-results"), t("page-player-count", { count: Number(quiz.total) })),
        button(t("page-refresh"), refresh, "small"),
      ),
      paged((rows) => table(quiz, rows)),
      actions(downloads(key)),
    ),
    isOpen &&
      !hasRoster &&
      card(h("details", null, h("summary", null, t("page-invite-by-name")), invitations)),
    stackedCard(
      h("p", null, t("page-keep-results-link")),
      h(Share, { text: location.href, label: t("page-results-link"), tone: "" }),
    ),
    isOpen && button(t("page-close-quiz"), () => openDialog("close"), "danger"),
    linkToMine(),
    state.dialog === "close" && closingDialog(key, refresh),
    playerDialog(reply?.rows ?? []),
  );
}

function waysIn(code: string) {
  const link = quizLink(code);
  return section(
    "card stack invitation",
    h(Share, { text: link, label: t("page-quiz-link") }),
    isLocalAddress() && h("small", null, t("page-local-address")),
    h("p", null, rich("page-or-go-to", { address: location.host })),
    paragraph("code", code),
    h(QrCode, { text: link }),
  );
}

function table({ game, rounds }: Keys, rows: Keys[]) {
  if (rows.length === 0) return empty(t("page-nobody-played"));
  const measure = measureOf(game);
  const titles = [t("page-player"), t("page-solved-column"), t(`page-${measure}`)];
  const cellsOf = ({ name = "", code, done, solved, [measure]: effort }: Keys) => [
    // A player's own code stays out of sight, since this screen may be on a wall.
    detailed(
      button(name, () => openDialog(`player ${code}`), "quiet small"),
      t("page-rounds-played", { done, rounds }),
    ),
    solved,
    effort,
  ];
  return rankTable(rows, titles, cellsOf, "standings");
}

/** A player's own link, for one who has lost it or has moved to another device. */
function playerDialog(rows: Keys[]) {
  const { name = "", code } = rows.find(({ code }) => state.dialog === `player ${code}`) ?? {};
  if (!code) return null;
  const share = h(Share, { text: quizLink(code), label: t("page-link-for", { name }) });
  return dialog(name, stack(muted(t("page-about-own-link", { name })), share));
}

function closingDialog(key: string, onClose: () => void) {
  async function close() {
    await command(`/close ${key}`);
    closeDialog();
    onClose();
  }
  const [title, cost] = [t("page-close-quiz-title"), t("page-close-quiz-cost")];
  return confirmation(title, cost, close, t("page-close-quiz-yes"), t("page-no"));
}
