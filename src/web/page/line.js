// Reads one script line: `KIND name key=value …`.

/** @typedef {Partial<Record<string, string>>} Keys */
/** @typedef {{ kind: string, name: string, keys: Keys }} Line */

const HEAD = /^(OK|ERR|ROW|EVENT|BYE) ([^ ]+)/;
const PAIR = / (\w+)=(?:"((?:[^"\\]|\\.)*)"|([^ ]*))/gs;

/**
 * @param {string} text
 * @returns {Line | null} null for the prose that comes before script mode
 */
export function parse(text) {
  const [, kind, name] = HEAD.exec(text) ?? [];
  if (!kind || !name) return null;
  const pairs = [...text.matchAll(PAIR)].map(([, key, quoted, bare]) => [
    key,
    bare ?? quoted?.replace(/\\(.)/gs, "$1"),
  ]);
  return { kind, name, keys: Object.fromEntries(pairs) };
}
