// Beside the board: the players, the rules and the chat.

import { byId, inputById, list, make, onSubmit, show, write } from "./dom.js";
import { lookOf } from "./games.js";
import { count } from "./phrases.js";
import { ask } from "./session.js";
import { isSolo, state } from "./state.js";

/** @import { Table } from "./state.js" */

/** The game whose rules are shown. */
let explained = "";

export function setUpSide() {
  const field = inputById("say");
  const complain = (/** @type {string} */ why) => write({ "chat-error": why });
  onSubmit("chat-form", async () => {
    const text = field.value.trim();
    if (!text) return;
    field.value = "";
    complain("");
    if (!(await ask(`/say ${text}`, complain))) field.value ||= text;
  });
}

/** @param {Table} table */
export function drawSide(table) {
  const kind = table.seating.ladder ? " ladder" : "";
  write({
    "table-title": `${lookOf(table.game).title}${kind}`,
    "chat-title": table.role ? "Chat" : "Chat among watchers",
  });
  byId("players").replaceChildren(
    player(table, table.setter, "sets"),
    player(table, table.guesser, "guesses"),
  );
  show({ chat: !isSolo(table), "chat-form": !table.closed });
  if (list("said", table.chat, chatLine)) byId("said").scrollTop = byId("said").scrollHeight;
  list("last-said", table.chat.slice(-1), chatLine);
  if (explained !== table.game) explain(table.game);
}

/**
 * @param {Table} table
 * @param {string} name
 * @param {string} doing
 */
function player(table, name, doing) {
  const isAway = table.away.has(name);
  const wins = table.wins.get(name);
  return make(
    "li",
    { class: isAway ? "away" : "" },
    make("b", {}, name === state.name ? `${name} (you)` : name),
    make("span", { class: "muted" }, isAway ? "away" : doing),
    make("span", { class: "wins" }, wins === undefined ? "" : count(wins, "win")),
  );
}

/** @param {{ from: string, text: string }} line */
function chatLine({ from, text }) {
  const speaker = make("b", { class: from === state.name ? "own" : "" }, from);
  return make("p", {}, speaker, " ", make("bdi", {}, text));
}

/** @param {string} game */
async function explain(game) {
  explained = game;
  const help = await ask(`/help ${game}`, () => {});
  const rules = help?.rows[0]?.summary ?? "";
  write({ rules, briefing: rules });
  if (!help) explained = "";
}
