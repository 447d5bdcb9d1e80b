// What several screens say of a round, and the arguments that their messages choose words by.

import { FluentNumber } from "@fluent/bundle";
import { gameNamed, measureOf, titleOf } from "../games/index.ts";
import { language, languageName, t } from "../locale.ts";
import { h } from "../preact.js";
import { state } from "../state/store.ts";
import { listTitle } from "../state/terms.ts";
import { link } from "../ui/layout.ts";

/** Each rule that is not the usual one. */
export function rulesOf(keys: Keys) {
  const { game, length, guesses, list, lenient, hard, any, accents, rated, clock } = keys;
  const { unit, options, guesses: usual } = gameNamed(game);
  // Only what the server has said can be trusted to leave English out.
  const lang = keys.lang || (keys.table ? "en" : language());
  const isForeign = lang !== language();
  const rules = [
    isForeign && options.includes("list") && languageName(lang),
    rated === "yes" && t("rule-rated"),
    length && t("page-length", { unit, length: Number(length) }),
    guesses && Number(guesses) !== usual && t("page-rule-guesses", { count: Number(guesses) }),
    list && t("page-rule-list", { list: listTitle(list) }),
    lenient && t("rule-lenient"),
    hard && t("rule-hard"),
    any && t("rule-any"),
    accents && t("rule-accents"),
    clock && t("page-rule-clock", { seconds: Number(clock) }),
  ];
  return rules.filter(Boolean).join(", ");
}

export function describeTerms(terms: Keys) {
  const [game, rules] = [titleOf(terms.game), rulesOf(terms)];
  return rules ? t("page-game-with-rules", { game, rules }) : game;
}

/** A round's rules, as a sentence of their own. */
export function describeTask(keys: Keys) {
  // A phrase's length counts its spaces and signs too.
  const length = keys.mask?.match(/[^_\p{L}\p{M}]/u) ? undefined : keys.length;
  const rules = rulesOf({ ...keys, length }).replace(/^./u, (first) => first.toUpperCase());
  return rules && t("page-task", { rules });
}

/** @param keys a round's */
export function nounOf({ game, mask }: Keys) {
  return mask?.includes(" ") ? "phrase" : gameNamed(game).noun;
}

/** A player, if there is one, as a sentence's subject. */
export function subjectOf(name: string | undefined) {
  if (!name) return { name, who: "nobody" };
  return { name, who: name === state.name ? "you" : name === "computer" ? "computer" : "other" };
}

/** What a board has cost so far. */
export function effortOf({ keys, turns }: Table, guesses = turns.at(-1)?.n) {
  const { misses = "0" } = turns.at(-1) ?? {};
  const measure = measureOf(keys.game);
  return { measure, count: Number(measure === "misses" ? misses : guesses) };
}

/** A number of candidates, which may be an estimate, or too large to mean anything. */
export function amountOf(digits: string | undefined, approx?: string | undefined) {
  const number = Number(digits);
  const isLarge = number >= 1e6;
  const isRough = isLarge || (approx && number > 100);
  return {
    count: new FluentNumber(number, isLarge ? { notation: "compact", compactDisplay: "long" } : {}),
    precision: number >= 1e12 ? "vast" : isRough ? "rough" : "exact",
  };
}

/** A name where it stands alone. */
export function shownName(name: string | undefined) {
  return name === "computer" ? t("computer-name") : name;
}

/** @param name an account's */
export function profileLink(name: string | undefined) {
  return link(`#/player/${name}`, h("bdi", null, name));
}
