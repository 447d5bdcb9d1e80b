import type { Hands } from "../ui/keyboard.ts";
import type { Mark } from "../ui/pieces.ts";

/** What the page needs of a game. What is allowed, and what a guess scores, the server says. */
export interface Game {
  /** As the server spells it. It names the messages `page-title-`, `-blurb-` and `-rules-NAME`. */
  name: "tiles" | "mastermind" | "hangman" | "word" | "bulls";
  /** Its picture in the lobby. */
  sample(): Children;

  /** What its secret is, and what that is made of. Messages choose their words by these. */
  noun: "word" | "code" | "number";
  unit: "letter" | "peg" | "digit";
  length: { least: number; most: number; usual?: number };
  /** The usual limit on guesses, if it has one. */
  guesses?: number;
  /** The options of `/play` that apply, beside length and guesses. */
  options: string[];
  /** Its keys are all that a secret needs, too. */
  isCode?: boolean;
  /** A key is a whole guess, and it is the misses that count. */
  byLetter?: boolean;

  /** The marks of what was typed. */
  split(text: string): string[];
  row(marks: Mark[], turn?: Keys): Children;
  /** `draft` is the row that is being typed, for the one whose move it is. */
  board(round: Round, draft: Children): Children;
  keys(round: Round, hands: Hands): Children;

  /** A guess or a secret, for a sentence. */
  spell(text: string): string;
  /** A guess and its answer, for a screen reader. */
  describe(turn: Keys): string;
}
