// What outlasts a reload. A browser may refuse storage; then it lasts as long as the page.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/**
 * @param {Shelf} shelf
 * @param {string} key
 */
function slot(shelf, key) {
  let value = "";
  try {
    value = window[shelf].getItem(`tableturn.${key}`) ?? "";
  } catch {}
  return {
    get: () => value,
    set(/** @type {string} */ next) {
      if (next === value) return;
      value = next;
      try {
        window[shelf].setItem(`tableturn.${key}`, next);
      } catch {}
    },
  };
}

export const chosenName = slot("localStorage", "name");
export const chosenGame = slot("localStorage", "game");
/** Where this tab is, as JSON. */
export const place = slot("sessionStorage", "place");
