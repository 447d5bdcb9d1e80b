import { rich } from "../locale.ts";
import { h } from "../preact.js";
import { unseen } from "./layout.ts";

/** With more bars than this, each stands for two numbers. */
const MOST_BARS = 12;
/** The server counts this many or more as one. */
const OPEN_END = 20;

/**
 * How many rounds took each number of guesses or misses.
 * @param spread `NUMBER:ROUNDS,…`
 */
export function chart(spread: string, measure: "guesses" | "misses") {
  const pairs = spread.split(",").map((pair) => pair.split(":").map(Number));
  const least = measure === "misses" ? 0 : 1;
  const span = Math.max(...pairs.map(([number = 0]) => number), 6) - least + 1;
  const step = Math.ceil(span / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(span / step) }, (_, index) => {
    const from = least + index * step;
    const to = from + step - 1;
    const within = pairs.filter(([number = 0]) => number >= from && number <= to);
    return {
      label: to >= OPEN_END ? `${from}+` : step === 1 ? `${from}` : `${from}–${to}`,
      rounds: within.reduce((sum, [, rounds = 0]) => sum + rounds, 0),
    };
  });
  const highest = Math.max(...bars.map(({ rounds }) => rounds));

  function row({ label, rounds }: { label: string; rounds: number }) {
    const style = { width: `${(100 * rounds) / highest}%` };
    const name = rich("page-bar-label", { label, measure, unseen });
    const bar = h("b", { class: rounds ? "" : "none", style }, rounds);
    return h("li", null, h("span", null, name), h("span", null, bar));
  }
  return h("ul", { class: "chart" }, bars.map(row));
}
