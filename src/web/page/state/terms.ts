// The terms of a game, as keys and as the options of `/play` and `/challenge`.

const VALUES = [
  "length",
  "guesses",
  "list",
  "accents",
  "role",
  "room",
  "vs",
  "rung",
  "rounds",
  "seconds",
  "chat",
];
const FLAGS = ["lenient", "hard", "any", "rated", "hints"];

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
