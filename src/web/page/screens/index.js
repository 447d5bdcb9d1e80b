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
import { Results } from "./party/results.js";
import { Players } from "./players.js";
import { Profile } from "./profile.js";
import { Rankings } from "./rankings.js";
import { Replay } from "./replay.js";
import { TableScreen } from "./table/table.js";
import { Waiting } from "./waiting.js";

/**
 * @typedef {object} Screen
 * @property {string} name the start of its address
 * @property {string} title
 * @property {boolean} [isListed] whether the header links to it
 * @property {(props: { argument: string }) => import("../preact.js").Children} draw
 */

/** @type {Screen} */
const LOBBY = { name: "", title: "Play", isListed: true, draw: Lobby };

/** @type {Screen[]} */
export const SCREENS = [
  LOBBY,
  { name: "players", title: "Players", isListed: true, draw: Players },
  { name: "rankings", title: "Rankings", isListed: true, draw: Rankings },
  { name: "player", title: "Record", draw: Profile },
  { name: "replay", title: "Replay", draw: Replay },
  { name: "account", title: "Account", draw: Account },
  { name: "host", title: "Host a party", draw: Host },
  { name: "join", title: "Join a party", draw: Join },
  { name: "results", title: "Results", draw: Results },
  { name: "admin", title: "Admin", draw: Admin },
];

export function routedScreen() {
  return SCREENS.find(({ name }) => name === route().screen) ?? LOBBY;
}

export function currentScreen() {
  const { table, wait } = state;
  if (isParty(table)) return h(PartyScreen, { key: table.id, table });
  if (table) return h(TableScreen, { key: table.id, table });
  if (wait) return h(Waiting, { key: wait.keys.room, wait });
  const { argument } = route();
  return h(routedScreen().draw, { key: argument, argument });
}
