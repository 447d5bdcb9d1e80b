// The stored results of a party.

import { useState } from "preact/hooks";
import { gameNamed } from "../../games/index.js";
import { h } from "../../preact.js";
import { heading, Pager } from "../../ui/controls.js";
import { loaded, useQuery } from "../../ui/query.js";
import { count } from "../../ui/text.js";
import { downloads, standingsTable } from "./standings.js";

/** @param {{ argument: string }} props */
export function Results({ argument: id }) {
  const [page, onPage] = useState(1);
  const results = useQuery(`/results ${id} ${page}`);
  return h(
    "div",
    { class: "sheet" },
    heading("Results"),
    loaded(results, ({ rows, keys: { game, host, rounds, total, pages, party } }) => [
      h(
        "p",
        { class: "muted" },
        `${count(rounds, "round")} of ${gameNamed(game).title}, with ${count(total, "player")}, hosted by ${host}.`,
      ),
      h(
        "section",
        { class: "card" },
        standingsTable(game, rows),
        h(Pager, { page, onPage, hasMore: page < Number(pages) }),
        h("div", { class: "actions" }, downloads(party)),
      ),
    ]),
  );
}
