import { GAME_NAMES, titleOf } from "../games/index.js";
import { t } from "../locale.js";
import { h } from "../preact.js";
import { choice } from "../ui/controls.js";
import { card, empty, heading, paragraph, rankTable, sheet } from "../ui/layout.js";
import { loaded, useQuery } from "../ui/query.js";
import { profileLink } from "./describe.js";
import { chooseGame, chosenTerms } from "./options.js";

export function Rankings() {
  const { game = "" } = chosenTerms();
  const top = useQuery(`/top ${game}`);
  return sheet(
    heading(t("page-rankings")),
    choice(t("page-game"), game, chooseGame, GAME_NAMES, titleOf),
    card(loaded(top, ranking)),
  );
}

/** @param {Message} top */
function ranking({ rows }) {
  if (rows.length === 0) return empty(t("page-no-rankings"));
  const titles = [t("page-player"), t("page-rating"), t("page-duels")];
  return [
    rankTable(rows, titles, ({ name, rating, duels, provisional }) => [
      profileLink(name),
      [h("b", null, rating), provisional === "yes" && "?"],
      duels,
    ]),
    rows.some((row) => row.provisional === "yes") &&
      paragraph("muted footnote", t("page-provisional")),
  ];
}
