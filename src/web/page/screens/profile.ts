// An account's record: its figures for each game, and its past rounds.

import { measureOf, titleOf } from "../games/index.ts";
import { language, t } from "../locale.ts";
import { h } from "../preact.js";
import { state } from "../state/store.ts";
import { asTyped } from "../state/terms.ts";
import { chart } from "../ui/chart.ts";
import { card, div, heading, link, list, listRow, sheet, subheading } from "../ui/layout.ts";
import { loaded, usePages, useQuery } from "../ui/query.ts";
import { spaced } from "../ui/text.ts";
import { shownName } from "./describe.ts";

const GAMES_A_PAGE = 20;

export function Profile({ argument: name }: { argument: string }) {
  const stats = useQuery(`/stats ${name}`);
  const settings =
    state.registered && name === state.name && link("#/account", t("page-your-account"));
  const isPlayed = (row: Keys) => [row.played, row.duels, row.best_streak, row.rung].some(Number);
  return sheet(
    div("titled", heading(stats?.keys.name ?? name), settings),
    loaded(stats, ({ rows }) => [
      div("columns", rows.filter(isPlayed).map(record)),
      h(PastGames, { name }),
    ]),
  );
}

function record({
  game,
  guessed,
  solved,
  mean,
  rating,
  duels,
  spread,
  streak,
  best_streak,
  rung,
}: Keys) {
  const [count, measure] = [Number(duels), measureOf(game)];
  const figures = [
    [t("page-played"), guessed],
    [t("page-solved-column"), solved],
    [t("page-mean-guesses"), mean && Number(mean).toFixed(1)],
    [t("page-rating"), count > 0 && rating],
  ].map(([label, value]) => h("div", null, h("dt", null, label), h("dd", null, value || "–")));
  const streaks = spaced(
    Number(best_streak) > 0 && t("page-streaks", { streak, best: best_streak }),
    Number(rung) > 0 && t("page-highest-rung", { rung }),
  );
  return card(
    subheading(titleOf(game), count > 0 && t("page-duel-count", { count })),
    h("dl", { class: "figures" }, figures),
    h("p", { class: "muted streaks" }, streaks),
    spread && [h("h3", null, t("page-rounds-chart", { measure })), chart(spread, measure)],
  );
}

function PastGames({ name }: { name: string }) {
  const { paged, page } = usePages(`/games ${asTyped(name)}`, { size: GAMES_A_PAGE });
  const none = t(page > 1 ? "page-no-more-rounds" : "page-no-rounds-yet");
  const rounds = paged((rows) => list(rows.map(pastGame), none));
  return card(subheading(t("page-past-rounds")), rounds);
}

function pastGame(row: Keys) {
  const { id, game, result, guesses } = row;
  const title = t("page-past-round", { game: titleOf(game), result, count: Number(guesses) });
  return listRow(id, link(`#/replay/${id}`, title), describePlayers(row));
}

export function describePlayers({ setter, guesser, rated, date }: Keys) {
  const day =
    date && new Date(date).toLocaleDateString(language(), { dateStyle: "medium", timeZone: "UTC" });
  const players = t("page-who-played", { setter: shownName(setter), guesser: shownName(guesser) });
  return [players, rated === "yes" && t("rule-rated"), day].filter(Boolean).join(" · ");
}
