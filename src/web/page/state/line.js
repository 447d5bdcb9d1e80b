// One script line: `KIND name key=value …`.

import { t } from "../locale.js";

/** @typedef {Partial<Record<string, string>>} Keys */
/** @typedef {{ kind: string, name: string, keys: Keys }} Line */
/** @typedef {Line & { rows: Keys[], asked: string }} Message A line, with what led up to it. */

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

/**
 * What followed the command in the line that this message answers.
 * @param {Message} message
 */
export function argumentOf({ asked }) {
  return asked.slice(asked.indexOf(" ") + 1);
}

/**
 * Why a line was refused, for a person; nothing if it was carried out.
 * @param {Line} reply
 */
export function refusalOf({ kind, name, keys }) {
  if (kind !== "ERR") return "";
  if (name === "lost") return t("page-reply-lost");
  return name === "line-too-long" ? t("page-line-too-long") : (keys.message ?? "");
}
