import { t } from "../locale.ts";
import { h } from "../preact.js";
import { alphabetOf, keyFor, typewriter } from "../ui/keyboard.ts";
import { div } from "../ui/layout.ts";
import { pieces, repeat } from "../ui/pieces.ts";
import { lettersOf } from "../ui/text.ts";
import { OF_WORDS, turnList } from "./rows.ts";

/** By the server's mark. Each has a shape of its own, so that none needs its colour. */
const MARKS = ["absent", "present", "placed"];
const USUAL_GUESSES = 6;
/** With more guesses than this, the grid shows no rows ahead. */
const MOST_EMPTY_ROWS = 10;

export const tiles: Game = {
  name: "tiles",
  sample: () => tiles.row([..."tile"], { marks: "2102" }),

  ...OF_WORDS,
  length: { least: 4, most: 8, usual: 5 },
  guesses: USUAL_GUESSES,
  options: ["list", "hard", "any", "accents"],

  row: (marks, turn) =>
    pieces(marks, (_, index) => `tile ${MARKS[Number(turn?.marks?.[index])] ?? ""}`),

  board({ keys, turns }, draft) {
    const limit = Number(keys.guesses ?? USUAL_GUESSES);
    const rows = limit > MOST_EMPTY_ROWS ? USUAL_GUESSES : limit;
    const blank = tiles.row(repeat(Number(keys.length), ""));
    return h(
      "div",
      { class: "grid", style: { "--rows": Math.max(rows, USUAL_GUESSES) } },
      turnList(tiles, turns),
      draft && div("turn", draft),
      repeat(rows - turns.length - (draft ? 1 : 0), blank).map((row) => h("div", null, row)),
    );
  },

  keys(round, hands) {
    const alphabet = alphabetOf(round.keys);
    const known = knowledge(round, alphabet);
    return typewriter(round.keys, hands, (letter) => {
      const mark = MARKS[known.get(letter) ?? -1];
      return mark ? { class: mark, label: t("page-marked-key", { letter, mark }) } : {};
    });
  },

  describe({ n, guess = "", marks = "" }) {
    const each = lettersOf(guess).map((letter, i) =>
      t("page-marked-tile", { letter, mark: MARKS[Number(marks[i])] }),
    );
    return t("page-turn-tiles", { n, guess, tiles: each.join(", ") });
  },
};

/** The best mark that each key's letter has had. */
function knowledge({ turns }: Round, alphabet: string[]) {
  const known: Map<string, number> = new Map();
  for (const { guess = "", marks = "" } of turns) {
    lettersOf(guess).forEach((letter, index) => {
      const key = keyFor(letter, alphabet);
      known.set(key, Math.max(known.get(key) ?? 0, Number(marks[index])));
    });
  }
  return known;
}
