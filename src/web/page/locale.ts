// The page's words. Each is a message of the server's Fluent catalogue, in `locales/`.
//
// `scripts/check-messages.mjs` holds every call of `t` and `rich` against that catalogue.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { h } from "./preact.js";

/** Draws what stands between a message's tags. */
type Tag = (content: string) => Children;

const TIMEOUT_MS = 30_000;
/** Stands for a tag's brackets. Only the catalogue can write it, so no argument makes a tag. */
const BRACKET = "\0";

/** Text that runs right to left would reorder the sentence around it, but for these marks. */
const LEFTWARDS = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const MARK = "\u200e";

let bundle = new FluentBundle([]);
/** The catalogue that was last asked for. The folder `extra/` has those of all screens. */
const wanted = { folder: "", code: "" };

/** The code of the language that the page is in. The server chooses the first. */
export const language = () => document.documentElement.lang;

/** Fetches a language's messages, and says whether they came. The page is then in that language. */
export async function loadMessages(code = language()): Promise<boolean> {
  const { folder } = Object.assign(wanted, { code });
  try {
    const response = await fetch(`${folder}${code}.ftl`, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) return false;
    const messages = new FluentResource(await response.text());
    // A slow answer must not undo what has been asked for since.
    if (folder !== wanted.folder || code !== wanted.code) return loadMessages(wanted.code);
    bundle = new FluentBundle(code, { useIsolating: false, transform });
    bundle.addResource(messages);
    document.documentElement.lang = code;
    return true;
  } catch {
    return false;
  }
}

/** From now on the page also has the messages of the screens in `extra.ts`. */
export function loadExtraMessages() {
  wanted.folder = "extra/";
  return loadMessages(wanted.code);
}

/** A message is one paragraph, however it is wrapped in the catalogue. */
function transform(text: string) {
  return text
    .replaceAll("\n", " ")
    .replace(/<\/\w+>/g, BRACKET)
    .replace(/<(\w+)>/g, `${BRACKET}$1${BRACKET}`);
}

function asText(value: string) {
  const text = value.replaceAll(BRACKET, "");
  return LEFTWARDS.test(text) ? MARK + text + MARK : text;
}

/** What any language is called in the page's. */
export function languageName(code: string) {
  return new Intl.DisplayNames(language(), { type: "language" }).of(code) ?? code;
}

/** A message as text. A number chooses a plural, and has its thousands grouped. */
export function t<Id extends string>(
  id: Id,
  args: Record<string, FluentVariable | Tag | undefined> = {},
) {
  const values = Object.entries(args).map(([name, value = ""]) => [
    name,
    typeof value === "string" ? asText(value) : value,
  ]);
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, Object.fromEntries(values), []);
}

/**
 * A message with elements in it. `<b>`, `<bdi>` and `<code>` are those of HTML, and any other tag
 * is drawn by the argument of its name. Tags do not nest.
 */
export function rich<Id extends string>(id: Id, args: Parameters<typeof t>[1] = {}) {
  const parts = t(id, args).split(BRACKET);
  const children: Children[] = [parts.shift()];
  while (parts.length > 0) {
    const [tag = "", content = "", after] = parts.splice(0, 3);
    const draw = args[tag];
    const plain = tag === "bdi" || tag === "code" ? tag : "b";
    children.push(typeof draw === "function" ? draw(content) : h(plain, null, content), after);
  }
  return children;
}
