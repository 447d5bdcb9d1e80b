import { rich, t } from "../locale.ts";
import { enterKey, eraseKey, evenRows, key, keyboard } from "../ui/keyboard.ts";
import { plainRow, rowsBoard, scoreOf } from "./rows.ts";

const DIGITS = [..."1234567890"];

export const bulls: Game = {
  name: "bulls",
  sample: () => bulls.row([..."4271"]),

  noun: "number",
  unit: "digit",
  length: { least: 1, most: 10, usual: 4 },
  options: [],
  isCode: true,

  split: (text) => [...text].filter((mark) => DIGITS.includes(mark)),
  row: plainRow,
  board: (round, draft) =>
    rowsBoard(bulls, round, draft, ({ exact, misplaced }) => [
      rich("page-bulls", { count: Number(exact) }),
      rich("page-cows", { count: Number(misplaced) }),
    ]),
  keys(_, hands) {
    const digits = DIGITS.map((digit) =>
      key(digit, () => hands.type(digit), { off: hands.typed.includes(digit) }),
    );
    return keyboard([...evenRows(digits, 5), [eraseKey(hands), enterKey(hands)]], "palette");
  },

  spell: (text) => [...text].join(" "),
  describe: (turn) => t("page-turn-bulls", scoreOf(bulls, turn)),
};
