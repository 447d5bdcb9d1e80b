// Sentences that several screens share.

import { gameNamed } from "../games/index.js";
import { h } from "../preact.js";
import { state } from "../state/store.js";
import { count } from "../ui/text.js";

/** @import { Keys } from "../state/line.js" */

/**
 * Each rule that is not the usual one.
 * @param {Keys} terms
 */
export function rulesOf(terms) {
  const { length, guesses, list, lenient, hard, any, accents, rated } = terms;
  return [
    rated === "yes" && "rated",
    length && count(length, gameNamed(terms.game).unit),
    guesses &&
      Number(guesses) !== gameNamed(terms.game).guesses &&
      `at most ${count(guesses, "guess", "guesses")}`,
    list && `words from “${list}”`,
    lenient && "lenient",
    hard && "hard mode",
    any && "any letters",
    accents && "accents count",
  ].filter((rule) => typeof rule === "string" && rule !== "");
}

/**
 * What a round's secret is called.
 * @param {Keys} keys
 */
export function nounOf({ game, mask }) {
  return mask?.includes(" ") ? "phrase" : gameNamed(game).noun;
}

/** @param {Keys} terms */
export function describeTerms(terms) {
  const rules = rulesOf(terms).join(", ");
  return gameNamed(terms.game).title + (rules && ` (${rules})`);
}

/**
 * A player, as a sentence's subject.
 * @param {string | undefined} name
 */
export function subject(name = "") {
  if (name === state.name) return "You";
  return name === "computer" ? "The computer" : name;
}

/** @param {string | undefined} name an account's */
export function profileLink(name) {
  return h("a", { href: `#/player/${name}` }, name);
}
