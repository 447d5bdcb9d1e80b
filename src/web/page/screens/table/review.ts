// After a round: what each guess achieved, and what the computer would have played.

import { gameNamed } from "../../games/index.ts";
import { rich, t } from "../../locale.ts";
import { h } from "../../preact.js";
import { icon } from "../../ui/icons.ts";
import { div, muted, paragraph, span, unseen } from "../../ui/layout.ts";
import { loaded, useQuery } from "../../ui/query.ts";
import { spaced } from "../../ui/text.ts";
import { amountOf, nounOf } from "../describe.ts";

export function Review({ table }: { table: Table }) {
  const reply = useQuery("/review words");
  return loaded(reply, (review) => steps(table, review), t("page-reviewing"));
}

function steps({ keys, turns }: Table, { rows, keys: { guesses } }: Message) {
  const game = gameNamed(keys.game);
  const noun = nounOf(keys);
  const [first] = rows;
  const start = Number(first?.before);
  const runsOut = rows.findIndex(({ after }) => after === "0");
  const counted = runsOut < 0 ? rows : rows.slice(0, start > 0 ? runsOut + 1 : 0);
  /** Halving what is left is the same step at any size. */
  const share = (number: string | undefined) =>
    `${(100 * Math.log(Number(number) + 1)) / Math.log(start + 1)}%`;

  function step(row: Keys) {
    const turn = turns.find(({ n }) => n === row.n);
    const isSolved = turn?.solved === "yes";
    const left = t("page-review-left", { noun, ...amountOf(row.after, row.approx) });
    const bar = span(
      "bar",
      h("i", { class: "was", style: { width: share(row.before) } }),
      h("i", { style: { width: isSolved ? "0" : share(row.after) } }),
    );
    const effect = div("effect", h("b", null, isSolved ? t("page-solved") : left), bar);
    const guess = game.row(game.split(row.guess ?? ""), turn);
    const hit = turn?.hit && span(`hit-${turn.hit}`, t("page-review-hit", { hit: turn.hit }));
    return h(
      "li",
      { key: row.n },
      span("number", row.n),
      div("step", guess, unseen(row.guess), hit, effect),
      verdict(row, isSolved),
    );
  }

  const cut = { shown: rows.length, guesses: Number(guesses) };
  return h(
    "div",
    { class: "review", tabIndex: 0, role: "group", "aria-label": t("page-review-label") },
    start > 0 && muted(t("page-review-start", { noun, ...amountOf(first?.before, first?.approx) })),
    h("ol", null, counted.map(step)),
    runsOut >= 0
      ? muted(t("page-review-unknown", { noun }))
      : cut.shown < cut.guesses && muted(t("page-review-stops", cut)),
  );
}

function verdict({ guess, best = "", before, contradicts, probe }: Keys, isSolved: boolean) {
  if (guess === best) {
    const why = (probe || contradicts) && t("page-review-best-probe");
    return paragraph("agreed", icon("check"), spaced(t("page-review-agreed"), why));
  }
  if (isSolved) return muted(Number(before) > 1 && t("page-review-odds", amountOf(before)));
  const aside = probe
    ? t("page-review-probe")
    : contradicts && t("page-review-contradicts", { n: contradicts });
  return muted(aside && `${aside} `, rich("page-review-best", { best: best.toUpperCase() }));
}
