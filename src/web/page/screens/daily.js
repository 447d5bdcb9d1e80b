// The daily puzzle: the line to share, the streak, and how everyone did.

import { gameNamed } from "../games/index.js";
import { h } from "../preact.js";
import { set, state } from "../state/store.js";
import { chart } from "../ui/chart.js";
import { Button, Dialog } from "../ui/controls.js";
import { Share } from "../ui/share.js";
import { count, words } from "../ui/text.js";

/** @import { Keys } from "../state/line.js" */

/** @param {Keys | undefined} today the keys of `/today` */
export function describeDay({ state: progress, streak, seconds } = {}) {
  const run = Number(streak) > 0 && `Streak ${streak}.`;
  const next = `Next in ${count(Math.ceil(Number(seconds) / 3600), "hour")}`;
  if (progress === "solved") return words("Solved.", run, next);
  if (progress === "lost") return words("Not solved.", next);
  if (progress === "started") return "Go on with your try";
  return run ? `${run} Keep it going` : "One secret for everyone";
}

/** @param {Keys} keys of `over` */
export function dailyResult({ share = "", streak }) {
  const act = () => set({ dialog: "daily" });
  return [
    h(Share, { text: share, label: "Your result, to share" }),
    h(
      Button,
      { class: "quiet small", act },
      words(streak && `Streak ${streak}.`, "How everyone did"),
    ),
  ];
}

/** @param {Keys} keys of `over` or of `/today` */
export function dailyDialog({ game, share = "", streak, players, solvers, spread }) {
  const { title, byLetter } = gameNamed(game);
  const run = streak ? `Your streak is ${count(streak, "day")}.` : "Sign in to keep a streak.";
  const all = `${solvers} of ${count(players, "player")} with an account solved it today.`;
  return (
    state.dialog === "daily" &&
    h(
      Dialog,
      { title: `Today’s ${title}`, onClose: () => set({ dialog: "" }) },
      h(
        "div",
        { class: "stack" },
        h("p", null, words(run, Number(players) > 0 && all)),
        spread && h("div", null, chart(spread, byLetter ? "misses" : "guesses", "Solvers")),
        h(Share, { text: share, label: "Line to share" }),
      ),
    )
  );
}
