// Switching the page's language.

import { language, loadMessages } from "../locale.ts";
import { changed } from "./store.ts";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Follows the language that the server now speaks to this player, if it has named one. */
export async function follow(code: string | undefined) {
  if (!code || code === language() || !(await loadMessages(code))) return;
  // biome-ignore lint/suspicious/noDocumentCookie: The newer way needs TLS.
  document.cookie = `tableturn-lang=${code}; max-age=${YEAR_SECONDS}; samesite=lax`;
  changed();
}
