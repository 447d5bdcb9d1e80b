import { t } from "../locale.ts";
import { bulls } from "./bulls.ts";
import { hangman } from "./hangman.ts";
import { mastermind } from "./mastermind.ts";
import { tiles } from "./tiles.ts";
import { word } from "./word.ts";

/** In the lobby's order. */
export const GAMES = [tiles, mastermind, hangman, word, bulls];
export const GAME_NAMES = GAMES.map(({ name }) => name);

export function gameNamed(name: string | undefined) {
  return GAMES.find((game) => game.name === name) ?? word;
}

export function titleOf(game: string | undefined) {
  return t(`page-title-${gameNamed(game).name}`);
}

/** What a game's rounds are scored by. */
export function measureOf(game: string | undefined): "misses" | "guesses" {
  return gameNamed(game).byLetter ? "misses" : "guesses";
}
