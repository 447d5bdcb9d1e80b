import { GAME_NAMES, titleOf } from "../games/index.ts";
import { t } from "../locale.ts";
import { h } from "../preact.js";
import { choice } from "../ui/controls.ts";
import { card, empty, heading, paragraph, rankTable, sheet } from "../ui/layout.ts";
import { loaded, useQuery } from "../ui/query.ts";
import { profileLink } from "./describe.ts";
import { chooseGame, chosenTerms } from "./options.ts";

export function Rankings() {
  const { game = "" } = chosenTerms();
  const top = useQuery(`/top ${game}`);
  return sheet(
    heading(t("page-rankings")),
    choice(t("page-game"), game, chooseGame, GAME_NAMES, titleOf),
    card(loaded(top, ranking)),
  );
}

function ranking({ rows }: Message) {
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
