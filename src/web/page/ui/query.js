// What a screen asks the server in order to draw itself.

import { useEffect, useState } from "preact/hooks";
import { LOST } from "../net/connection.js";
import { ask } from "../net/session.js";
import { h } from "../preact.js";
import { refusalOf } from "../state/line.js";
import { state } from "../state/store.js";

/** @import { Message } from "../state/line.js" */
/** @import { Children } from "../preact.js" */

/**
 * The latest reply to a line that changes nothing. It is asked again on a new connection.
 * @param {string} line empty to ask nothing
 * @param {{ everyMs?: number, version?: unknown }} [again] when else to ask
 * @returns {Message | undefined}
 */
export function useQuery(line, { everyMs, version } = {}) {
  const [answer, setAnswer] = useState(/** @type {[string, Message] | null} */ (null));
  const isOpen = state.link === "open";
  useEffect(() => {
    if (!isOpen || !line) return;
    let isWanted = true;
    async function fetchIt() {
      const reply = await ask(line);
      if (isWanted && reply !== LOST) setAnswer([line, reply]);
    }
    fetchIt();
    const timer = everyMs && setInterval(() => document.hidden || fetchIt(), everyMs);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [line, isOpen, everyMs, version]);
  return answer?.[0] === line ? answer[1] : undefined;
}

/**
 * Draws a reply, or that it is awaited, or why it was refused.
 * @param {Message | undefined} reply
 * @param {(reply: Message) => Children} draw
 */
export function loaded(reply, draw, awaited = "Loading…") {
  if (reply?.kind === "OK") return draw(reply);
  const silence = state.link === "ended" ? "Not connected." : awaited;
  return h("p", { class: "muted empty" }, reply ? refusalOf(reply) : silence);
}
