// What a screen asks the server in order to draw itself.

import { t } from "../locale.ts";
import { LOST } from "../net/connection.ts";
import { ask, command } from "../net/session.ts";
import { useEffect, useState } from "../preact.js";
import { refusalOf } from "../state/line.ts";
import { state } from "../state/store.ts";
import { arrow } from "./controls.ts";
import { actions, empty, span } from "./layout.ts";
import { settle } from "./steady.ts";

/**
 * The latest reply to a line that changes nothing. It is asked again on a new connection.
 * @param line empty to ask nothing
 * @param again when else to ask
 */
export function useQuery(
  line: string,
  { everyMs, version }: { everyMs?: number; version?: unknown } = {},
): Message | undefined {
  const [answer, setAnswer] = useState<[string, Message] | null>(null);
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
 * @param options with the rows of a full
 * page, where the reply does not count its pages
 */
export function usePages(
  line: string,
  { size, everyMs, version }: Parameters<typeof useQuery>[1] & { size?: number } = {},
) {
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
  /** Takes a row out, and the next moves up under the finger. */
  async function remove(line: string) {
    await command(line);
    settle();
    setRemovals((removals) => removals + 1);
  }
  const pager = (page > 1 || hasMore) && arrows;
  const paged = (draw: (rows: Keys[]) => Children) => [
    loaded(reply, ({ rows }) => draw(rows)),
    pager,
  ];
  return { reply, page, pager, paged, remove };
}

/** Draws a reply, or that it is awaited, or why it was refused. */
export function loaded(
  reply: Message | undefined,
  draw: (reply: Message) => Children,
  awaited = t("page-loading"),
) {
  if (reply?.kind === "OK") return draw(reply);
  const silence = state.link === "ended" ? t("page-not-connected") : awaited;
  return empty(reply ? refusalOf(reply) : silence);
}
