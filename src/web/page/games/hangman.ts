import { t } from "../locale.ts";
import { h } from "../preact.js";
import { alphabetOf, evenRows, key, keyboard, keyFor } from "../ui/keyboard.ts";
import { div, paragraph, unseen } from "../ui/layout.ts";
import { type Mark, pieces } from "../ui/pieces.ts";
import { lettersOf } from "../ui/text.ts";
import { figure } from "./figure.ts";
import { OF_WORDS } from "./rows.ts";

/** With more rows of keys, a small phone has no room for the figure. */
const KEY_ROWS = 3;
const WIDEST_ROW = 11;

export const hangman: Game = {
  name: "hangman",
  sample: () => hangman.row(["f", "", "i", "p"]),

  ...OF_WORDS,
  length: { least: 1, most: 64 },
  options: ["list", "lenient", "accents"],
  byLetter: true,

  row: (marks) => phrase(marks, marks),

  board({ keys, turns, ending, secret }) {
    const { mask = "", left, missed = "", figure: drawn = "" } = turns.at(-1) ?? keys;
    const found = lettersOf(mask).map((mark) => (mark === "_" ? "" : mark));
    const tries = turns.filter((turn) => turn.hit === "no" && lettersOf(turn.guess ?? "")[1]);
    const misses = [...lettersOf(missed), ...tries.map((turn) => turn.guess)];
    return div(
      "gallows",
      figure(drawn, !keys.lenient),
      paragraph("muted lives", left && t("page-misses-left", { left: Number(left) })),
      h("p", null, unseen(spellMask(mask))),
      phrase(ending && secret ? lettersOf(secret) : found, found),
      h(
        "p",
        { class: "missed", dir: "auto" },
        misses.length > 0 && unseen(`${t("page-missed-letters")} `),
        misses.map((miss) => [h("s", null, miss), " "]),
      ),
    );
  },

  keys({ keys, turns }, { play, sending }) {
    const alphabet = alphabetOf(keys).map(alone);
    const { found = "", missed = "" } = turns.at(-1) ?? {};
    const holds = (tried: string, letter: string) =>
      lettersOf(tried).some((own) => keyFor(alone(own), alphabet) === letter);
    const all = alphabet.map((letter) => {
      const look = holds(found, letter)
        ? { class: "placed", label: t("page-found-key", { letter }), off: true }
        : holds(missed, letter)
          ? { class: "absent", label: t("page-missed-key", { letter }), off: true }
          : sending.includes(letter)
            ? { class: "sending", off: true }
            : {};
      return key(letter, () => play(letter), look);
    });
    const widest = Math.min(Math.max(Math.ceil(all.length / KEY_ROWS), 7), WIDEST_ROW);
    return keyboard(evenRows(all, widest), "letters");
  },

  describe: ({ guess, hit, mask = "", left }) =>
    t("page-turn-hangman", { guess, hit, mask: spellMask(mask), left: Number(left) }),
};

/**
 * Slots, in words that stay whole at a line's end.
 * @param found the same, with holes for the letters that were never found
 */
function phrase(marks: Mark[], found: Mark[]) {
  const ends = [...marks.keys(), marks.length].filter(
    (i) => i === marks.length || marks[i] === " ",
  );
  const spans = ends.map((end, i) => ({ start: (ends[i - 1] ?? -1) + 1, end }));
  const longest = Math.max(...spans.map(({ start, end }) => end - start));
  const classOf = (mark: Mark, at: number) =>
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

/** A letter without the non-joiner that kept it from the next one in a row. */
function alone(letter: string) {
  return letter.replace(/\u200c$/, "");
}

function spellMask(mask: string) {
  return lettersOf(mask)
    .map((mark) => ({ _: t("page-blank"), " ": t("page-space") })[mark] ?? mark)
    .join(" ");
}
