// The first screen: choose a game and a way to play it, or a round to watch.

import { button, byId, inputById, list, make, onSubmit, show, write } from "./dom.js";
import { GAMES, lookOf } from "./games.js";
import { chosenGame } from "./memory.js";
import { count } from "./phrases.js";
import { maskPieces, pieces } from "./pieces.js";
import { freshRoom, roomCommand } from "./room.js";
import { ask } from "./session.js";
import { state } from "./state.js";

const REFRESH_MS = 4000;
/** Left alone this long, the lobby stops asking, so that the server can tell it is idle. */
const UNATTENDED_MS = 10 * 60_000;

let page = 1;
let lastTouched = 0;

export function setUpLobby() {
  byId("games").append(...Object.keys(GAMES).map(card));
  show({ "play-ladder": game() === "hangman" });
  byId("play-computer").onclick = () => ask(`/play ${game()} vs=computer`);
  byId("play-setter").onclick = () => ask(`/play ${game()} vs=computer role=setter`);
  byId("play-ladder").onclick = () => ask("/play hangman ladder");
  byId("play-anyone").onclick = () => ask(`/play ${game()}`);
  byId("play-friend").onclick = () => ask(roomCommand(game(), freshRoom()));
  onSubmit("room-form", () => {
    write({ "room-error": "" });
    ask(roomCommand(game(), inputById("room").value), (why) => write({ "room-error": why }));
  });
  byId("more-tables").onclick = () => {
    page += 1;
    refresh();
  };
  for (const event of ["pointermove", "pointerdown", "keydown"]) addEventListener(event, touch);
  setInterval(() => {
    const isWatched = !document.hidden && Date.now() - lastTouched < UNATTENDED_MS;
    if (isWatched && !byId("lobby").hidden) refresh();
  }, REFRESH_MS);
}

export function enterLobby() {
  page = 1;
  touch();
  refresh();
}

function touch() {
  lastTouched = Date.now();
}

function game() {
  return Object.hasOwn(GAMES, chosenGame.get()) ? chosenGame.get() : "mastermind";
}

/** @param {string} name */
function card(name) {
  const { title, blurb, sample } = lookOf(name);
  const radio = make("input", { type: "radio", name: "game", value: name });
  radio.checked = name === game();
  radio.onchange = () => {
    chosenGame.set(name);
    show({ "play-ladder": name === "hangman" });
  };
  const art = name === "hangman" ? maskPieces(sample) : pieces(name, [...sample]);
  const words = [make("b", {}, title), make("span", { class: "muted" }, blurb)];
  return make("label", { class: "card" }, radio, art, ...words);
}

async function refresh() {
  if (state.link !== "open") return;
  const quietly = () => {};
  const [status, tables] = await Promise.all([
    ask("/status", quietly),
    ask(`/tables ${page}`, quietly),
  ]);
  if (status) write({ census: `${count(status.keys.connections, "person", "people")} here` });
  if (page > 1 && !tables?.rows.length) return enterLobby();
  if (!tables) return;
  const pages = Number(tables.keys.pages);
  show({ "no-tables": tables.rows.length === 0, "more-tables": pages > 1 });
  write({ "more-tables": `Page ${page} of ${pages}: next` });
  // As text, a row that has not changed is the same item, and keeps the focus.
  const rows = tables.rows.map((row) => JSON.stringify(row));
  list("tables", rows, (row) => listing(JSON.parse(row)));
}

/** @param {import("./line.js").Keys} row */
function listing({ table, game = "", setter, guesser }) {
  const who = `${setter} vs ${guesser}`;
  const watch = button("Watch", () => ask(`/watch ${table}`), { "aria-label": `Watch ${who}` });
  const about = make("span", {}, make("b", {}, who), make("small", {}, lookOf(game).title));
  return make("li", {}, about, watch);
}
