// The terms of a game, as keys and as the options of `/play` and `/challenge`.

const VALUES = [
  "length",
  "guesses",
  "list",
  "lang",
  "accents",
  "role",
  "room",
  "vs",
  "rung",
  "rounds",
  "seconds",
  "chat",
  "days",
  "seed",
  "reveal",
];
const FLAGS = ["lenient", "hard", "any", "rated", "hints", "clues", "roster"];

/** What the name of one's own list starts with. */
export const OWN = "my:";

/** @returns `GAME OPTION…` */
export function writeTerms(terms: Keys): string {
  // A space would start another option.
  const tidy = (value = "") => value.trim().replace(/[\s\p{Cc}]+/gu, "-");
  const values = VALUES.filter((key) => terms[key]).map((key) => `${key}=${tidy(terms[key])}`);
  return [tidy(terms.game), ...values, ...FLAGS.filter((key) => terms[key] === "yes")].join(" ");
}

/** @param text as `writeTerms` gave it */
export function readTerms(text: string): Keys {
  const [game, ...options] = text.split(" ");
  const pairs = options.map((option) => {
    const [key, ...value] = option.split("=");
    return [key, value.join("=") || "yes"];
  });
  return { game, ...Object.fromEntries(pairs) };
}

/** What names a daily puzzle: `GAME`, or `GAME lang=CODE`. */
export function seriesOf({ game = "", lang }: Keys) {
  return lang ? `${game} lang=${lang}` : game;
}

export function isOwnList(list: string | undefined) {
  return list?.startsWith(OWN) === true;
}

/** A list's name as people read it. */
export function listTitle(list: string) {
  return isOwnList(list) ? list.slice(OWN.length) : list;
}

/** A name as one word, for a command that has more after it. */
export function asTyped(name: string | undefined) {
  return name?.trim().replace(/\s+/g, "_") ?? "";
}

/** What a ladder's progress is remembered under. */
export function ladderOf({ list, lang = "en" }: Keys) {
  return list || lang === "en" ? `list:${list ?? ""}` : `lang:${lang}`;
}
