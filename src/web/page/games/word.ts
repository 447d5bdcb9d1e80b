import { rich, t } from "../locale.ts";
import { typewriter } from "../ui/keyboard.ts";
import { OF_WORDS, plainRow, rowsBoard } from "./rows.ts";

export const word: Game = {
  name: "word",
  sample: () => word.row([..."word"]),

  ...OF_WORDS,
  length: { least: 1, most: 32 },
  options: ["list", "accents"],

  row: plainRow,
  board: (round, draft) =>
    rowsBoard(word, round, draft, ({ exact }) => [rich("page-in-place", { count: Number(exact) })]),
  keys: ({ keys }, hands) => typewriter(keys, hands),

  describe: ({ n, guess, exact }) => t("page-turn-word", { n, guess, exact: Number(exact) }),
};
