import { rich, t } from "../locale.ts";
import { enterKey, eraseKey, key, keyboard } from "../ui/keyboard.ts";
import { pieces } from "../ui/pieces.ts";
import { rowsBoard, scoreOf } from "./rows.ts";

/** The class of each peg. */
const COLOURS: Record<string, string> = {
  R: "red",
  O: "orange",
  Y: "yellow",
  G: "green",
  B: "blue",
  V: "violet",
};

export const mastermind: Game = {
  name: "mastermind",
  sample: () => mastermind.row([..."RYGB"]),

  noun: "code",
  unit: "peg",
  length: { least: 1, most: 12, usual: 4 },
  options: [],
  isCode: true,

  split: (text) => [...text.toUpperCase()].filter((mark) => mark in COLOURS),
  row: (marks) => pieces(marks, (mark) => `peg ${COLOURS[mark ?? ""] ?? ""}`),
  board: (round, draft) =>
    rowsBoard(mastermind, round, draft, ({ exact, misplaced }) => [
      rich("page-in-place", { count: Number(exact) }),
      rich("page-out-of-place", { count: Number(misplaced) }),
    ]),
  keys(_, hands) {
    const pegs = Object.entries(COLOURS).map(([mark, colour]) =>
      key(mark, () => hands.type(mark), { class: `peg ${colour}`, label: mastermind.spell(mark) }),
    );
    return keyboard([pegs, [eraseKey(hands), enterKey(hands)]], "palette");
  },

  spell: (text) => [...text.toUpperCase()].map((mark) => t("page-colour", { mark })).join(" "),
  describe: (turn) => t("page-turn-mastermind", scoreOf(mastermind, turn)),
};
