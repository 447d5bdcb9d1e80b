import { h } from "../preact.js";
import { alphabetOf, keyFor, typewriter } from "../ui/keyboard.js";
import { pieces, repeat, unseen } from "../ui/pieces.js";
import { lettersOf } from "../ui/text.js";

/** @import { Round } from "../state/table.js" */

/** By the server's mark. Each has a shape of its own, so that none needs its colour. */
const MARKS = [
  { class: "absent", label: "not in the word" },
  { class: "present", label: "elsewhere" },
  { class: "placed", label: "in place" },
];
const USUAL_GUESSES = 6;
/** With more guesses than this, the grid shows no rows ahead. */
const MOST_EMPTY_ROWS = 10;

/** @type {import("./game.js").Game} */
export const tiles = {
  name: "tiles",
  title: "Tiles",
  blurb: "Six tries, every letter marked",
  rules:
    "Find the word, usually in six guesses, each a real word. A green square with a tick is in " +
    "the right place. A yellow circle is elsewhere in the word. A faded letter is not in it, or " +
    "not that many times.",
  sample: () => tiles.row([..."tile"], { marks: "2102" }),

  noun: "word",
  unit: "letter",
  length: { least: 4, most: 8, usual: 5 },
  guesses: USUAL_GUESSES,
  options: ["list", "hard", "any", "accents"],

  split: (text) => lettersOf(text.trim()),
  row: (marks, turn) =>
    pieces(marks, (_, index) => `tile ${MARKS[Number(turn?.marks?.[index])]?.class ?? ""}`),

  board({ keys, turns }, draft) {
    const limit = Number(keys.guesses ?? USUAL_GUESSES);
    const rows = limit > MOST_EMPTY_ROWS ? USUAL_GUESSES : limit;
    const empty = tiles.row(repeat(Number(keys.length), ""));
    return h(
      "div",
      { class: "grid", style: { "--rows": Math.max(rows, USUAL_GUESSES) } },
      h(
        "ol",
        { "aria-label": "Guesses" },
        turns.map((turn) =>
          h(
            "li",
            { key: turn.n, class: "turn" },
            unseen(tiles.describe(turn)),
            tiles.row(tiles.split(turn.guess ?? ""), turn),
          ),
        ),
      ),
      draft && h("div", { class: "turn" }, draft),
      repeat(rows - turns.length - (draft ? 1 : 0), empty).map((row) => h("div", null, row)),
    );
  },

  keys(round, hands) {
    const alphabet = alphabetOf(round.keys);
    const known = knowledge(round, alphabet);
    return typewriter(alphabet, hands, (letter) => {
      const mark = MARKS[known.get(letter) ?? -1];
      return mark ? { class: mark.class, label: `${letter}, ${mark.label}` } : {};
    });
  },

  spell: (text) => text,
  describe({ n, guess = "", marks = "" }) {
    const each = lettersOf(guess).map((letter, i) => `${letter} ${MARKS[Number(marks[i])]?.label}`);
    return `Guess ${n}, ${guess}: ${each.join(", ")}.`;
  },
};

/**
 * The best mark that each key's letter has had.
 * @param {Round} round
 * @param {string[]} alphabet
 */
function knowledge({ turns }, alphabet) {
  /** @type {Map<string, number>} */
  const known = new Map();
  for (const { guess = "", marks = "" } of turns) {
    lettersOf(guess).forEach((letter, index) => {
      const key = keyFor(letter, alphabet);
      known.set(key, Math.max(known.get(key) ?? 0, Number(marks[index])));
    });
  }
  return known;
}
