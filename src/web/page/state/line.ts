// One script line: `KIND name key=value …`.

import { t } from "../locale.ts";

export type Keys = Partial<Record<string, string>>;
export type Line = { kind: string; name: string; keys: Keys };
/** A line, with what led up to it. */
export type Message = Line & { rows: Keys[]; asked: string };

const HEAD = /^(OK|ERR|ROW|EVENT|BYE) ([^ ]+)/;
const PAIR = / (\w+)=(?:"((?:[^"\\]|\\.)*)"|([^ ]*))/gs;

/** @returns null for the prose that comes before script mode */
export function parse(text: string): Line | null {
  const [, kind, name] = HEAD.exec(text) ?? [];
  if (!kind || !name) return null;
  const pairs = [...text.matchAll(PAIR)].map(([, key, quoted, bare]) => [
    key,
    bare ?? quoted?.replace(/\\(.)/gs, "$1"),
  ]);
  return { kind, name, keys: Object.fromEntries(pairs) };
}

/** What followed the command in the line that this message answers. */
export function argumentOf({ asked }: Message) {
  return asked.slice(asked.indexOf(" ") + 1);
}

/** Why a line was refused, for a person; nothing if it was carried out. */
export function refusalOf(line: Line) {
  if (line.kind !== "ERR") return "";
  if (line.name === "lost") return t("page-reply-lost");
  return line.name === "line-too-long" ? t("page-line-too-long") : messageOf(line);
}

/** The server's own words, without any advice on commands. */
export function messageOf({ keys }: Line) {
  return keys.brief ?? keys.message ?? "";
}
