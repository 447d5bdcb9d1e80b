import { enterKey, eraseKey, evenRows, key, keyboard } from "../ui/keyboard.js";
import { pieces } from "../ui/pieces.js";
import { count } from "../ui/text.js";
import { pinned, rowsBoard } from "./rows.js";

const DIGITS = [..."1234567890"];

/** @type {import("./game.js").Game} */
export const bulls = {
  name: "bulls",
  title: "Bulls",
  blurb: "Bulls, cows and four digits",
  rules:
    "Find a number whose digits all differ; it may start with 0. A bull, the solid pin, is a " +
    "digit in the right place. A cow, the ring, is a digit that is elsewhere in the number.",
  sample: () => bulls.row([..."4271"]),

  noun: "number",
  unit: "digit",
  length: { least: 1, most: 10, usual: 4 },
  options: [],
  isCode: true,

  split: (text) => [...text].filter((mark) => DIGITS.includes(mark)),
  row: (marks, turn) => pieces(marks, () => (turn?.solved === "yes" ? "tile placed" : "tile")),
  board: (round, draft) =>
    rowsBoard(bulls, round, draft, (turn) =>
      pinned(turn, Number(round.keys.length), [
        turn.exact === "1" ? "bull" : "bulls",
        turn.misplaced === "1" ? "cow" : "cows",
      ]),
    ),
  keys(_, hands) {
    const digits = DIGITS.map((digit) =>
      key(digit, () => hands.type(digit), { off: hands.typed.includes(digit) }),
    );
    return keyboard([...evenRows(digits, 5), [eraseKey(hands), enterKey(hands)]], "palette");
  },

  spell: (text) => [...text].join(" "),
  describe: ({ n, guess = "", exact, misplaced }) =>
    `Guess ${n}, ${bulls.spell(guess)}: ${count(exact, "bull")}, ${count(misplaced, "cow")}.`,
};
