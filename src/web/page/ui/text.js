// Numbers, names and letters, as people read them.

const graphemes = new Intl.Segmenter();
const compact = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });

/** @param {string} text */
export function lettersOf(text) {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/**
 * @param {string | number | undefined} number
 * @param {string} one
 */
export function count(number, one, many = `${one}s`) {
  return `${Number(number).toLocaleString("en")} ${Number(number) === 1 ? one : many}`;
}

/**
 * A number of candidates, which may be an estimate, or too large to mean anything.
 * @param {string | undefined} digits
 * @param {string | undefined} [approx]
 */
export function amount(digits, approx) {
  const number = Number(digits);
  if (number >= 1e12) return "over a trillion";
  if (number >= 1e6) return `about ${compact.format(number)}`;
  return `${approx && number > 100 ? "about " : ""}${number.toLocaleString("en")}`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} seconds */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {unknown[]} parts those that are false or empty are left out */
export function words(...parts) {
  return parts.filter(Boolean).join(" ");
}

/** @param {string | undefined} seconds since 1970 */
export function moment(seconds) {
  const date = new Date(Number(seconds) * 1000);
  return date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
