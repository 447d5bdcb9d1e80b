import { alphabetOf, typewriter } from "../ui/keyboard.js";
import { pieces } from "../ui/pieces.js";
import { lettersOf } from "../ui/text.js";
import { rowsBoard, tally } from "./rows.js";

/** @type {import("./game.js").Game} */
export const word = {
  name: "word",
  title: "Word",
  blurb: "Hear how many, never which",
  rules:
    "Guess a word of known length. You learn only how many of your letters are in the right " +
    "place, never which: FACEBOOK against FIREBALL has 3. A guess need not be a real word.",
  sample: () => word.row([..."word"]),

  noun: "word",
  unit: "letter",
  length: { least: 1, most: 32 },
  options: ["list", "accents"],

  split: (text) => lettersOf(text.trim()),
  row: (marks, turn) => pieces(marks, () => (turn?.solved === "yes" ? "tile placed" : "tile")),
  board: (round, draft) => rowsBoard(word, round, draft, ({ exact }) => tally(exact, "in place")),
  keys: ({ keys }, hands) => typewriter(alphabetOf(keys), hands),

  spell: (text) => text,
  describe: ({ n, guess, exact }) => `Guess ${n}, ${guess}: ${exact} in place.`,
};
