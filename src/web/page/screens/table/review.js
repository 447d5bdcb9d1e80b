// After a round: what each guess achieved, and what the computer would have played.

import { gameNamed } from "../../games/index.js";
import { h } from "../../preact.js";
import { icon } from "../../ui/icons.js";
import { unseen } from "../../ui/pieces.js";
import { loaded, useQuery } from "../../ui/query.js";
import { amount, capital, words } from "../../ui/text.js";
import { nounOf } from "../phrases.js";

/** @import { Keys, Message } from "../../state/line.js" */
/** @import { Table } from "../../state/table.js" */

/** @param {{ table: Table }} props */
export function Review({ table }) {
  const reply = useQuery("/review words");
  return loaded(reply, (review) => steps(table, review), "Going through the guesses…");
}

/**
 * @param {Table} table
 * @param {Message} review
 */
function steps({ keys, turns }, { rows, keys: { guesses } }) {
  const game = gameNamed(keys.game);
  const noun = nounOf(keys);
  const [first] = rows;
  const start = Number(first?.before);
  const runsOut = rows.findIndex(({ after }) => after === "0");
  const counted = runsOut < 0 ? rows : rows.slice(0, start > 0 ? runsOut + 1 : 0);
  /** Halving what is left is the same step at any size. @param {string | undefined} number */
  const share = (number) => `${(100 * Math.log(Number(number) + 1)) / Math.log(start + 1)}%`;

  const limit =
    runsOut >= 0
      ? `The computer does not know this ${noun}, so it can count no further.`
      : rows.length < Number(guesses) &&
        `The review stops at ${rows.length} of ${guesses} guesses.`;
  const opening = `At the start, ${some(noun, first?.before, first?.approx)} could have been it.`;
  return h(
    "div",
    { class: "review", tabIndex: 0, role: "group", "aria-label": "The guesses" },
    start > 0 && h("p", { class: "muted" }, `${opening} A good guess leaves few, and a short bar.`),
    h(
      "ol",
      null,
      counted.map((row) => {
        const turn = turns.find(({ n }) => n === row.n);
        const isSolved = turn?.solved === "yes";
        return h(
          "li",
          { key: row.n },
          h("span", { class: "number" }, row.n),
          h(
            "div",
            { class: "step" },
            game.row(game.split(row.guess ?? ""), turn),
            unseen(row.guess),
            h(
              "div",
              { class: "effect" },
              h(
                "b",
                null,
                isSolved ? "Solved" : `${capital(some(noun, row.after, row.approx))} left`,
              ),
              h(
                "span",
                { class: "bar" },
                h("i", { class: "was", style: { width: share(row.before) } }),
                h("i", { style: { width: isSolved ? "0" : share(row.after) } }),
              ),
            ),
          ),
          verdict(row, isSolved),
        );
      }),
    ),
    limit && h("p", { class: "muted" }, limit),
  );
}

/**
 * @param {string} noun
 * @param {string | undefined} number
 * @param {string | undefined} approx
 */
function some(noun, number, approx) {
  if (number === "0") return `no known ${noun}`;
  return number === "1" ? `1 ${noun}` : `${amount(number, approx)} ${noun}s`;
}

/**
 * @param {Keys} row
 * @param {boolean} isSolved
 */
function verdict({ guess, best = "", before, contradicts, probe }, isSolved) {
  if (guess === best) {
    const why =
      (probe || contradicts) && "It could not be the answer, but it tests the most at once.";
    return h("p", { class: "agreed" }, icon("check"), words("The computer’s choice too.", why));
  }
  if (isSolved) {
    const odds = Number(before) > 1 && `One of ${amount(before)} that fitted.`;
    return h("p", { class: "muted" }, odds);
  }
  const aside = probe
    ? "A probe: not the answer, but a good test."
    : contradicts && `Guess ${contradicts} had shown that this was not the answer.`;
  return h(
    "p",
    { class: "muted" },
    words(aside, "The computer would have tried "),
    h("b", null, best.toUpperCase()),
    ".",
  );
}
