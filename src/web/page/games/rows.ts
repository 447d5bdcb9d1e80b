// What the games share: words as secrets, and boards whose guesses are rows.

import { t } from "../locale.ts";
import { h } from "../preact.js";
import { div, span, unseen } from "../ui/layout.ts";
import { pieces, pins } from "../ui/pieces.ts";
import { lettersOf } from "../ui/text.ts";

/** The part of a game whose secret is a word. */
export const OF_WORDS = {
  noun: "word",
  unit: "letter",
  split: (text: string) => lettersOf(text.trim()),
  spell: (text: string) => text,
} as const;

/** Tiles that tell nothing, until they are the secret. */
export const plainRow: Game["row"] = (marks, turn) =>
  pieces(marks, () => (turn?.solved === "yes" ? "tile placed" : "tile"));

/** @param surround adds what stands beside a row */
export function turnList(
  game: Game,
  turns: Keys[],
  surround: (row: Children, turn: Keys) => Children = (row) => row,
) {
  const items = turns.map((turn) => {
    const row = game.row(game.split(turn.guess ?? ""), turn);
    return h(
      "li",
      { key: turn.n, class: "turn" },
      unseen(game.describe(turn)),
      surround(row, turn),
    );
  });
  return h("ol", { "aria-label": t("page-guesses") }, items);
}

/**
 * Numbered rows, each with its answer beside it.
 * @param talliesOf the answer in words
 */
export function rowsBoard(
  game: Game,
  { turns, keys }: Round,
  draft: Children,
  talliesOf: (turn: Keys) => Children[],
) {
  const [length, next] = [Number(keys.length), Number(turns.at(-1)?.n ?? 0) + 1];
  function answer(turn: Keys) {
    const tallies = talliesOf(turn).map((tally) => span("tally", tally));
    return game.isCode ? [pins(turn, length), h("span", null, tallies)] : tallies;
  }
  return div(
    `rows ${game.name} ${length > (game.isCode ? 6 : 9) ? "long" : ""}`,
    turnList(game, turns, (row, turn) => [
      h("span", { class: "number", "aria-hidden": "true" }, turn.n),
      row,
      h("span", { class: "answer", "aria-hidden": "true" }, answer(turn)),
    ]),
    draft && div("turn", span("number", next), draft),
  );
}

/** The arguments of a message that tells a guess of a code, and its answer. */
export function scoreOf({ spell }: Game, { n, guess = "", exact, misplaced }: Keys) {
  return { n, guess: spell(guess), exact: Number(exact), misplaced: Number(misplaced) };
}
