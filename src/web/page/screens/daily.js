// The daily puzzle: the line to share, the streak, and how everyone did.

import { measureOf, titleOf } from "../games/index.js";
import { t } from "../locale.js";
import { h } from "../preact.js";
import { openDialog, state } from "../state/store.js";
import { chart } from "../ui/chart.js";
import { button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { stack } from "../ui/layout.js";
import { Share } from "../ui/share.js";
import { spaced } from "../ui/text.js";

/** @param {Keys | undefined} today the keys of `/today` */
export function describeDay({ state: progress, streak, seconds } = {}) {
  const hours = Math.ceil(Number(seconds) / 3600);
  return t("page-daily-progress", { progress, streak: Number(streak ?? 0), hours });
}

/** @param {Keys} keys of `over` */
export function dailyResult({ share = "", streak }) {
  const text = spaced(streak && t("page-streak", { streak }), t("page-how-everyone-did"));
  return [
    h(Share, { text: share, label: t("page-result-to-share") }),
    button(text, () => openDialog("daily"), "quiet small"),
  ];
}

/** @param {Keys} keys of `over` or of `/today` */
export function dailyDialog({ game, share = "", streak, players, solvers, spread }) {
  if (state.dialog !== "daily") return null;
  const measure = measureOf(game);
  const run = streak ? t("page-your-streak", { days: Number(streak) }) : t("page-no-streak");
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
