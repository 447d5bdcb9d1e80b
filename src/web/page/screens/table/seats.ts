// Who sits at the table, and the score.

import { rich, t } from "../../locale.ts";
import { h } from "../../preact.js";
import { state } from "../../state/store.ts";
import { Countdown } from "../../ui/countdown.ts";
import { detailed, div, paragraph, unseen } from "../../ui/layout.ts";
import { shownName } from "../describe.ts";

export function seats(table: Table) {
  // Each keeps their side when the seats are swapped. A watcher sees them by name.
  const first = table.role ?? (table.guesser < table.setter ? "guesser" : "setter");
  const [left, right]: ["setter" | "guesser", "setter" | "guesser"] =
    first === "guesser" ? ["guesser", "setter"] : ["setter", "guesser"];
  const wins = (role: string) => table.score[`${role}_wins`] ?? "0";
  return div(
    "seats",
    seat(table, left),
    paragraph("score", unseen(`${t("page-score")} `), `${wins(left)} – ${wins(right)}`),
    seat(table, right),
  );
}

function seat(table: Table, role: "setter" | "guesser") {
  const name = table[role];
  const deadline = table.away.get(name);
  const isOffline = name === state.name && state.link !== "open";
  const presence = table.gone === name ? "gone" : deadline || isOffline ? "away" : "here";
  const clock = () => h(Countdown, { deadline: deadline ?? 0 });
  const doing = {
    gone: t("page-seat-gone"),
    away: isOffline ? t("page-seat-offline") : rich("page-seat-away", { clock }),
    here: t(role === "setter" ? "page-seat-sets" : "page-seat-guesses"),
  };
  return nameplate(shownName(name), [h("i", null), doing[presence]], presence);
}

export const nameplate = (name: Children, detail: Children, kind = "") =>
  paragraph(`seat ${kind}`, detailed(h("b", null, name), detail));
