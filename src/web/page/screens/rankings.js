import { GAMES } from "../games/index.js";
import { h } from "../preact.js";
import { state } from "../state/store.js";
import { Choice, heading } from "../ui/controls.js";
import { loaded, useQuery } from "../ui/query.js";
import { chooseGame, chosenTerms } from "./options.js";
import { profileLink } from "./phrases.js";

/** @import { Keys } from "../state/line.js" */

export function Rankings() {
  const { game = "" } = chosenTerms();
  const top = useQuery(`/top ${game}`);
  return h(
    "div",
    { class: "sheet" },
    heading("Rankings"),
    h(Choice, {
      label: "Game",
      value: game,
      onPick: chooseGame,
      options: GAMES.map(({ name, title }) => ({ value: name, label: title })),
    }),
    h(
      "section",
      { class: "card" },
      loaded(top, ({ rows }) =>
        rows.length > 0
          ? ranking(rows)
          : h("p", { class: "muted empty" }, "Nobody has played a rated duel of this game yet."),
      ),
    ),
  );
}

/** @param {Keys[]} rows */
function ranking(rows) {
  const titles = ["Rank", "Player", "Rating", "Duels"].map((title) => h("th", null, title));
  return [
    h(
      "table",
      null,
      h("thead", null, h("tr", null, titles)),
      h(
        "tbody",
        null,
        rows.map(({ rank, name, rating, duels, provisional }) =>
          h(
            "tr",
            { key: name, class: name === state.name ? "own" : "" },
            h("td", null, rank),
            h("td", null, profileLink(name)),
            h("td", null, h("b", null, rating), provisional === "yes" && "?"),
            h("td", null, duels),
          ),
        ),
      ),
    ),
    rows.some((row) => row.provisional === "yes") &&
      h("p", { class: "muted footnote" }, "A rating with a ? rests on only a few duels."),
  ];
}
