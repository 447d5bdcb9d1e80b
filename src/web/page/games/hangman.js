import { h } from "../preact.js";
import { alphabetOf, evenRows, key, keyboard, keyFor } from "../ui/keyboard.js";
import { pieces, unseen } from "../ui/pieces.js";
import { count, lettersOf } from "../ui/text.js";
import { figure } from "./figure.js";

/** @import { Mark } from "../ui/pieces.js" */

/** @type {import("./game.js").Game} */
export const hangman = {
  name: "hangman",
  title: "Hangman",
  blurb: "Find it before the table flips",
  rules:
    "Find a word or a phrase one letter at a time, or try all of it at once. Each miss adds to " +
    "the figure, and the last one flips the table.",
  sample: () => hangman.row(["f", "", "i", "p"]),

  noun: "word",
  unit: "letter",
  length: { least: 1, most: 64 },
  options: ["list", "lenient", "accents"],
  byLetter: true,

  split: (text) => lettersOf(text.trim()),
  row: (marks) => phrase(marks, marks),

  board({ keys, turns, ending, secret }) {
    const { mask = "", left, missed = "", figure: drawn = "" } = turns.at(-1) ?? keys;
    const found = lettersOf(mask).map((mark) => (mark === "_" ? "" : mark));
    const tries = turns.filter((turn) => turn.hit === "no" && lettersOf(turn.guess ?? "")[1]);
    const misses = [...lettersOf(missed), ...tries.map((turn) => turn.guess)];
    return h(
      "div",
      { class: "gallows" },
      figure(drawn, !keys.lenient),
      h("p", { class: "muted lives" }, left && `${count(left, "miss", "misses")} left`),
      h("p", null, unseen(spellMask(mask))),
      phrase(ending && secret ? lettersOf(secret) : found, found),
      h(
        "p",
        { class: "missed", dir: "auto" },
        misses.length > 0 && unseen("Missed: "),
        misses.map((miss) => [h("s", null, miss), " "]),
      ),
    );
  },

  keys({ keys, turns }, { play, sending }) {
    const alphabet = alphabetOf(keys).map(alone);
    const { found = "", missed = "" } = turns.at(-1) ?? {};
    /** @type {(tried: string, letter: string) => boolean} */
    const holds = (tried, letter) =>
      lettersOf(tried).some((t) => keyFor(alone(t), alphabet) === letter);
    const all = alphabet.map((letter) => {
      const look = holds(found, letter)
        ? { class: "placed", label: `${letter}, found`, off: true }
        : holds(missed, letter)
          ? { class: "absent", label: `${letter}, missed`, off: true }
          : sending.includes(letter)
            ? { class: "sending", off: true }
            : {};
      return key(letter, () => play(letter), look);
    });
    return keyboard(evenRows(all, Math.max(Math.ceil(all.length / 4), 7)), "letters");
  },

  spell: (text) => text,
  describe: ({ guess, hit, mask = "", left }) =>
    `${guess} is ${hit === "yes" ? "right" : "a miss"}. ${spellMask(mask)}. ` +
    `${count(left, "miss", "misses")} left.`,
};

/**
 * Slots, in words that stay whole at a line's end.
 * @param {Mark[]} marks
 * @param {Mark[]} found the same, with holes for the letters that were never found
 */
function phrase(marks, found) {
  const ends = [...marks.keys(), marks.length].filter(
    (i) => i === marks.length || marks[i] === " ",
  );
  const spans = ends.map((end, i) => ({ start: (ends[i - 1] ?? -1) + 1, end }));
  const longest = Math.max(...spans.map(({ start, end }) => end - start));
  /** @type {(mark: Mark, at: number) => string} */
  const classOf = (mark, at) =>
    mark && !/\p{L}/u.test(mark) ? "sign" : mark && found[at] === "" ? "slot unfound" : "slot";
  return h(
    "span",
    {
      class: "phrase",
      dir: /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(marks.join("")) ? "rtl" : "ltr",
      style: { "--longest": Math.max(longest, Math.min(marks.length / 2, 14)) },
    },
    spans.map(({ start, end }) =>
      pieces(marks.slice(start, end), (mark, index) => classOf(mark, start + index)),
    ),
  );
}

/**
 * A letter without the non-joiner that kept it from the next one in a row.
 * @param {string} letter
 */
function alone(letter) {
  return letter.replace(/\u200c$/, "");
}

/** @param {string} mask */
function spellMask(mask) {
  return lettersOf(mask)
    .map((mark) => ({ _: "blank", " ": "space" })[mark] ?? mark)
    .join(" ");
}
