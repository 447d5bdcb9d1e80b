// Sends a file of words to the server, which reads it as `tableturn words import` does.

import type { Connection } from "./connection.ts";

export type Ask = Connection["ask"];

/** So many bytes fit a line, in base64. */
const CHUNK = 372;
/** Lines that are sent before their replies are awaited. */
const WINDOW = 32;
export const LARGEST_UPLOAD = 16 * 1024 * 1024;

let queue: Promise<unknown> = Promise.resolve();

/** The server holds one upload and one chosen list, so each job waits for the one before. */
export function inTurn<T>(job: () => Promise<T>) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

/** @returns the last reply, or the first refusal */
export async function upload(ask: Ask, file: Blob, onProgress?: (fraction: number) => void) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let reply = await ask("/upload");
  for (let at = 0; at < bytes.length && reply.kind === "OK"; onProgress?.(at / bytes.length)) {
    const sent = [];
    for (; sent.length < WINDOW && at < bytes.length; at += CHUNK) {
      sent.push(ask(`/upload ${btoa(String.fromCharCode(...bytes.subarray(at, at + CHUNK)))}`));
    }
    reply = (await Promise.all(sent)).find(({ kind }) => kind !== "OK") ?? reply;
  }
  return reply;
}
