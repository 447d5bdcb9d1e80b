// What a screen asks the server in order to draw itself.

import { t } from "../locale.js";
import { LOST } from "../net/connection.js";
import { ask, command } from "../net/session.js";
import { useEffect, useState } from "../preact.js";
import { refusalOf } from "../state/line.js";
import { state } from "../state/store.js";
import { arrow } from "./controls.js";
import { actions, empty, span } from "./layout.js";
import { settle } from "./steady.js";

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
 * The same for a line that takes a page's number, with the buttons that turn the pages.
 * @param {string} line
 * @param {Parameters<typeof useQuery>[1] & { size?: number }} [options] with the rows of a full
 *   page, where the reply does not count its pages
 */
export function usePages(line, { size, everyMs, version } = {}) {
  const [page, setPage] = useState(1);
  const [removals, setRemovals] = useState(0);
  const reply = useQuery(`${line} ${page}`, { everyMs, version: `${version} ${removals}` });
  const { pages, total } = reply?.keys ?? {};
  let hasMore = page < Number(pages);
  if (size) hasMore = total ? page * size < Number(total) : reply?.rows.length === size;
  const arrows = actions(
    arrow("back", t("page-previous-page"), page === 1, () => setPage(page - 1)),
    span("muted", t("page-page-number", { page })),
    arrow("next", t("page-next-page"), !hasMore, () => setPage(page + 1)),
  );
  /** Takes a row out, and the next moves up under the finger. @param {string} line */
  async function remove(line) {
    await command(line);
    settle();
    setRemovals((removals) => removals + 1);
  }
  const pager = (page > 1 || hasMore) && arrows;
  /** @param {(rows: Keys[]) => Children} draw */
  const paged = (draw) => [loaded(reply, ({ rows }) => draw(rows)), pager];
  return { reply, page, pager, paged, remove };
}

/**
 * Draws a reply, or that it is awaited, or why it was refused.
 * @param {Message | undefined} reply
 * @param {(reply: Message) => Children} draw
 */
export function loaded(reply, draw, awaited = t("page-loading")) {
  if (reply?.kind === "OK") return draw(reply);
  const silence = state.link === "ended" ? t("page-not-connected") : awaited;
  return empty(reply ? refusalOf(reply) : silence);
}
