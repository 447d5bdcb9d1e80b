// Which screen shows: the player's place, if they have one, or else what the address names.

import { h } from "../preact.js";
import { state } from "../state/store.js";
import { isParty } from "../state/table.js";
import { route } from "../ui/route.js";
import { Account } from "./account.js";
import { Admin } from "./admin/admin.js";
import { Lobby } from "./lobby.js";
import { Host } from "./party/host.js";
import { Join } from "./party/join.js";
import { PartyScreen } from "./party/party.js";
import { Results } from "./party/standings.js";
import { Players } from "./players.js";
import { Profile } from "./profile.js";
import { Rankings } from "./rankings.js";
import { Replay } from "./replay.js";
import { TableScreen } from "./table/table.js";
import { Waiting } from "./waiting.js";

/** Each has the start of its address, and the header links to those that are listed. */
export const SCREENS = /** @type {const} */ ([
  { name: "", title: "page-play", draw: Lobby, isListed: true },
  { name: "players", title: "page-players", draw: Players, isListed: true },
  { name: "rankings", title: "page-rankings", draw: Rankings, isListed: true },
  { name: "player", title: "page-record", draw: Profile },
  { name: "replay", title: "page-replay", draw: Replay },
  { name: "account", title: "page-account", draw: Account },
  { name: "host", title: "page-host-party", draw: Host },
  { name: "join", title: "page-join-party", draw: Join },
  { name: "results", title: "page-results", draw: Results },
  { name: "admin", title: "page-admin", draw: Admin },
]);

export function routedScreen() {
  return SCREENS.find(({ name }) => name === route().screen) ?? SCREENS[0];
}

export function currentScreen() {
  const { table, wait } = state;
  if (isParty(table)) return h(PartyScreen, { key: table.id, table });
  if (table) return h(TableScreen, { key: table.id, table });
  if (wait) return h(Waiting, { key: wait.keys.room, wait });
  const { argument } = route();
  return h(routedScreen().draw, { key: argument, argument });
}
