// The page's words. Each is a message of the server's Fluent catalogue, in `locales/`.
//
// `scripts/check-messages.mjs` holds every call of `t` and `rich` against that catalogue.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { h } from "./preact.js";

/** @import { FluentVariable } from "@fluent/bundle" */

/** @typedef {(content: string) => Children} Tag Draws what stands between a message's tags. */

const TIMEOUT_MS = 30_000;
/** Stands for a tag's brackets. Only the catalogue can write it, so no argument makes a tag. */
const BRACKET = "\0";

const bundle = new FluentBundle(document.documentElement.lang, {
  useIsolating: false,
  // A message is one paragraph, however it is wrapped in the catalogue.
  transform: (text) =>
    text
      .replaceAll("\n", " ")
      .replace(/<\/\w+>/g, BRACKET)
      .replace(/<(\w+)>/g, `${BRACKET}$1${BRACKET}`),
});

/** Fetches the messages, and says whether they came. */
export async function loadMessages() {
  try {
    const response = await fetch("page.ftl", { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.ok) bundle.addResource(new FluentResource(await response.text()));
    return response.ok;
  } catch {
    return false;
  }
}

/**
 * A message as text. A number chooses a plural, and has its thousands grouped.
 * @template {string} Id
 * @param {Id} id
 * @param {Record<string, FluentVariable | Tag | undefined>} [args]
 */
export function t(id, args = {}) {
  const values = Object.entries(args).map(([name, value = ""]) => [
    name,
    typeof value === "string" ? value.replaceAll(BRACKET, "") : value,
  ]);
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, Object.fromEntries(values), []);
}

/**
 * A message with elements in it. `<b>`, `<bdi>` and `<code>` are those of HTML, and any other tag
 * is drawn by the argument of its name. Tags do not nest.
 * @template {string} Id
 * @param {Id} id
 * @param {Parameters<typeof t>[1]} [args]
 */
export function rich(id, args = {}) {
  const parts = t(id, args).split(BRACKET);
  /** @type {Children[]} */
  const children = [parts.shift()];
  while (parts.length > 0) {
    const [tag = "", content = "", after] = parts.splice(0, 3);
    const draw = args[tag];
    const plain = tag === "bdi" || tag === "code" ? tag : "b";
    children.push(typeof draw === "function" ? draw(content) : h(plain, null, content), after);
  }
  return children;
}
