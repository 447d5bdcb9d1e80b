import { enterKey, eraseKey, key, keyboard } from "../ui/keyboard.js";
import { pieces } from "../ui/pieces.js";
import { pinned, rowsBoard } from "./rows.js";

/** @type {Record<string, string>} */
const COLOURS = { R: "red", O: "orange", Y: "yellow", G: "green", B: "blue", V: "violet" };

/** @type {import("./game.js").Game} */
export const mastermind = {
  name: "mastermind",
  title: "Mastermind",
  blurb: "Crack a code of colours",
  rules:
    "Crack a code of six colours, which may repeat. Each guess gets a solid pin for every peg " +
    "in the right place, and a ring for every other peg that is in the code but out of place. " +
    "The pins do not say which pegs they mean. You can also type R, O, Y, G, B and V.",
  sample: () => mastermind.row([..."RYGB"]),

  noun: "code",
  unit: "peg",
  length: { least: 1, most: 12, usual: 4 },
  options: [],
  isCode: true,

  split: (text) => [...text.toUpperCase()].filter((mark) => mark in COLOURS),
  row: (marks) => pieces(marks, (mark) => `peg ${COLOURS[mark ?? ""] ?? ""}`),
  board: (round, draft) =>
    rowsBoard(mastermind, round, draft, (turn) =>
      pinned(turn, Number(round.keys.length), ["in place", "out of place"]),
    ),
  keys: (_, hands) =>
    keyboard(
      [
        Object.entries(COLOURS).map(([mark, label]) =>
          key(mark, () => hands.type(mark), { class: `peg ${label}`, label }),
        ),
        [eraseKey(hands), enterKey(hands)],
      ],
      "palette",
    ),

  spell: (text) => [...text.toUpperCase()].map((mark) => COLOURS[mark] ?? mark).join(" "),
  describe: ({ n, guess = "", exact, misplaced }) =>
    `Guess ${n}, ${mastermind.spell(guess)}: ${exact} in place, ${misplaced} out of place.`,
};
