import { t } from "../locale.js";
import { bulls } from "./bulls.js";
import { hangman } from "./hangman.js";
import { mastermind } from "./mastermind.js";
import { tiles } from "./tiles.js";
import { word } from "./word.js";

/** In the lobby's order. */
export const GAMES = [tiles, mastermind, hangman, word, bulls];
export const GAME_NAMES = GAMES.map(({ name }) => name);

/** @param {string | undefined} name */
export function gameNamed(name) {
  return GAMES.find((game) => game.name === name) ?? word;
}

/** @param {string | undefined} game */
export function titleOf(game) {
  return t(`page-title-${gameNamed(game).name}`);
}

/**
 * What a game's rounds are scored by.
 * @param {string | undefined} game
 * @returns {"misses" | "guesses"}
 */
export function measureOf(game) {
  return gameNamed(game).byLetter ? "misses" : "guesses";
}
