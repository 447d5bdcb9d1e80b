// What outlasts a reload. A browser may refuse storage; then it lasts as long as the page.

/** @import { Said } from "./table.js" */

/**
 * @typedef {object} Place What a tab needs to take its place back, or to say what was lost.
 * @property {string} token
 * @property {"lobby" | "waiting" | "round" | "table" | "party" | "watching"} doing
 * @property {Keys} terms
 */

/**
 * @template T
 * @param {"localStorage" | "sessionStorage"} shelf
 * @param {string} name
 * @param {T} blank
 */
function slot(shelf, name, blank) {
  const key = `tableturn.${name}`;
  let held = blank;
  // Plain text is stored as it is, and anything else as JSON.
  const isText = typeof blank === "string";
  return {
    /** @returns {T} */
    get() {
      try {
        const text = window[shelf].getItem(key);
        return text === null ? blank : isText ? /** @type {T} */ (text) : JSON.parse(text);
      } catch {
        return held;
      }
    },
    set(/** @type {T} */ value) {
      held = value;
      try {
        window[shelf].setItem(key, isText ? String(value) : JSON.stringify(value));
      } catch {}
    },
  };
}

export const chosenName = slot("localStorage", "name", "");
export const chosenGame = slot("localStorage", "game", "");
/** The next rung of the ladder, for each word list. */
export const rungs = slot("localStorage", "rungs", /** @type {Keys} */ ({}));
/** The results of the last party that was hosted here. */
export const lastParty = slot("localStorage", "party", "");
/** The key of `/remember`: for this browser, or for this tab alone. */
export const lastingKey = slot("localStorage", "key", "");
export const passingKey = slot("sessionStorage", "key", "");
export const ownPlace = slot("sessionStorage", "kept", /** @type {Place | null} */ (null));
/** The places of the latest tabs, newest first, for a tab that is closed and opened again. */
export const recentPlaces = slot("localStorage", "places", /** @type {Place[]} */ ([]));
/** What the server does not keep of a table. */
export const scraps = slot("sessionStorage", "scraps", {
  table: "",
  chat: /** @type {Said[]} */ ([]),
  moment: "",
  draft: "",
});

export function forgetKey() {
  lastingKey.set("");
  passingKey.set("");
}
