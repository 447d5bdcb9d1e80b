import { bulls } from "./bulls.js";
import { hangman } from "./hangman.js";
import { mastermind } from "./mastermind.js";
import { tiles } from "./tiles.js";
import { word } from "./word.js";

/** In the lobby's order. */
export const GAMES = [tiles, mastermind, hangman, word, bulls];

/** @param {string | undefined} name */
export function gameNamed(name) {
  return GAMES.find((game) => game.name === name) ?? word;
}
