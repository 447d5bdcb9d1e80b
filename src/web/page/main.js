// Starts the page, and shows the screen that the state calls for.

import { byId, show } from "./dom.js";
import { enterLobby, setUpLobby } from "./lobby.js";
import { drawName, setUpName } from "./name.js";
import { drawNotices } from "./notices.js";
import { start } from "./session.js";
import { isMyMove, state } from "./state.js";
import { drawTable, setUpTable } from "./table.js";
import { drawWaiting, setUpWaiting } from "./waiting.js";

let shown = "";

function draw() {
  const { table, awaited, link } = state;
  const screen = table ? "table" : awaited ? "waiting" : "lobby";
  drawNotices();
  drawName();
  document.title = table && isMyMove(table) ? "Your move · tableturn" : "tableturn";
  if (link === "connecting") return;

  show({ lobby: screen === "lobby", waiting: screen === "waiting", table });
  if (table) drawTable(table);
  if (screen === "waiting") drawWaiting();
  if (screen === shown) return;
  if (screen === "lobby") enterLobby();
  if (!table) byId(`${screen}-title`).focus();
  shown = screen;
}

setUpLobby();
setUpWaiting();
setUpTable();
setUpName();
start(draw);
