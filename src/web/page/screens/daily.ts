// The daily puzzle: the line to share, the streak, how everyone did, and earlier days.

import { measureOf, titleOf } from "../games/index.ts";
import { t } from "../locale.ts";
import { act, sitDown } from "../net/session.ts";
import { h } from "../preact.js";
import { DAY_MS } from "../state/daily.ts";
import { refusalOf } from "../state/line.ts";
import { openDialog, state } from "../state/store.ts";
import { chart } from "../ui/chart.ts";
import { button, field, form } from "../ui/controls.ts";
import { dialog } from "../ui/dialog.ts";
import { muted, stack } from "../ui/layout.ts";
import { Share } from "../ui/share.ts";
import { spaced } from "../ui/text.ts";

/** How far back the server goes. */
const EARLIER_DAYS = 365;

/** @param today the keys of `/today` */
export function describeDay({ state: progress, streak, seconds }: Keys | undefined = {}) {
  const hours = Math.ceil(Number(seconds) / 3600);
  return t("page-daily-progress", { progress, streak: Number(streak ?? 0), hours });
}

/** @param today the server's date, which need not be the browser's */
export function earlierDialog(series: string, today: string) {
  const ago = (days: number) =>
    new Date(Date.parse(today) - days * DAY_MS).toISOString().slice(0, 10);
  const play = async (read: Read) =>
    refusalOf(await sitDown(`/daily ${series} ${read("date")}`, act));
  const date = field(t("page-date"), {
    type: "date",
    name: "date",
    required: true,
    min: ago(EARLIER_DAYS),
    max: ago(1),
    defaultValue: ago(1),
  });
  const fields = [date, muted(t("page-earlier-detail"))];
  return dialog(t("page-earlier-title"), form(t("page-play"), play, fields));
}

/** @param keys of `over` */
export function dailyResult({ share = "", streak, earlier }: Keys) {
  const text = spaced(streak && t("page-streak", { streak }), t("page-how-everyone-did"));
  return [
    h(Share, { text: share, label: t("page-result-to-share") }),
    !earlier && button(text, () => openDialog("daily"), "quiet small"),
  ];
}

/** @param keys of `over` or of `/today` */
export function dailyDialog({ game, share = "", streak, players, solvers, spread }: Keys) {
  if (state.dialog !== "daily") return null;
  const measure = measureOf(game);
  const run = spaced(
    streak && t("page-your-streak", { days: Number(streak) }),
    !state.registered && t("page-no-streak"),
  );
  const all = t("page-daily-solvers", { solvers: Number(solvers), players: Number(players) });
  const caption = h("h3", null, t("page-solvers-chart", { measure }));
  return dialog(
    t("page-todays-game", { game: titleOf(game) }),
    stack(
      h("p", null, spaced(run, Number(players) > 0 && all)),
      spread && h("div", null, caption, chart(spread, measure)),
      h(Share, { text: share, label: t("page-line-to-share") }),
    ),
  );
}
