// The daily puzzle: the line to share, the streak, and how everyone did.

import { measureOf, titleOf } from "../games/index.ts";
import { t } from "../locale.ts";
import { h } from "../preact.js";
import { openDialog, state } from "../state/store.ts";
import { chart } from "../ui/chart.ts";
import { button } from "../ui/controls.ts";
import { dialog } from "../ui/dialog.ts";
import { stack } from "../ui/layout.ts";
import { Share } from "../ui/share.ts";
import { spaced } from "../ui/text.ts";

/** @param today the keys of `/today` */
export function describeDay({ state: progress, streak, seconds }: Keys | undefined = {}) {
  const hours = Math.ceil(Number(seconds) / 3600);
  return t("page-daily-progress", { progress, streak: Number(streak ?? 0), hours });
}

/** @param keys of `over` */
export function dailyResult({ share = "", streak }: Keys) {
  const text = spaced(streak && t("page-streak", { streak }), t("page-how-everyone-did"));
  return [
    h(Share, { text: share, label: t("page-result-to-share") }),
    button(text, () => openDialog("daily"), "quiet small"),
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
