// Which screen shows: the player's place, if they have one, or else what the address names.

import { h } from "../preact.js";
import { state } from "../state/store.ts";
import { isParty } from "../state/table.ts";
import { route } from "../ui/route.ts";
import { Account } from "./account.ts";
import { Lobby } from "./lobby.ts";
import { onDemand } from "./on-demand.ts";
import { Join } from "./party/join.ts";
import { PartyScreen } from "./party/party.ts";
import { Results } from "./party/standings.ts";
import { Players } from "./players.ts";
import { Profile } from "./profile.ts";
import { QuizScreen } from "./quiz/board.ts";
import { QuizJoin } from "./quiz/join.ts";
import { Rankings } from "./rankings.ts";
import { Replay } from "./replay.ts";
import { TableScreen } from "./table/table.ts";
import { Waiting } from "./waiting.ts";

/** Each has the start of its address, and the header links to those that are listed. */
export const SCREENS = [
  { name: "", title: "page-play", draw: Lobby, isListed: true },
  { name: "players", title: "page-players", draw: Players, isListed: true },
  { name: "rankings", title: "page-rankings", draw: Rankings, isListed: true },
  { name: "player", title: "page-record", draw: Profile },
  { name: "replay", title: "page-replay", draw: Replay },
  { name: "account", title: "page-account", draw: Account },
  { name: "host", title: "page-host-party", draw: onDemand("Host") },
  { name: "join", title: "page-join-party", draw: Join },
  { name: "results", title: "page-results", draw: Results },
  { name: "admin", title: "page-admin", draw: onDemand("Admin") },
  { name: "puzzle", title: "page-send-puzzle", draw: onDemand("Puzzle") },
  { name: "homework", title: "page-set-homework", draw: onDemand("Homework") },
  { name: "mine", title: "page-mine", draw: onDemand("Mine") },
  { name: "quiz=", title: "page-quiz", draw: QuizJoin },
  { name: "results=", title: "page-results", draw: onDemand("QuizResults") },
] as const;

export function routedScreen() {
  return SCREENS.find(({ name }) => name === route().screen) ?? SCREENS[0];
}

export function currentScreen() {
  const { table, wait } = state;
  if (isParty(table)) return h(PartyScreen, { key: table.id, table });
  if (table?.keys.quiz) return h(QuizScreen, { table });
  if (table) return h(TableScreen, { key: table.id, table });
  if (wait) return h(Waiting, { key: wait.keys.room, wait });
  const { argument } = route();
  return h(routedScreen().draw, { key: argument, argument });
}
