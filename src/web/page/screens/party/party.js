// A party: a board for those who play, and the projector for everyone else.

import { askToLeave, hint, leave } from "../../net/moves.js";
import { command } from "../../net/session.js";
import { h } from "../../preact.js";
import { set, state } from "../../state/store.js";
import { Button, Dialog } from "../../ui/controls.js";
import { count } from "../../ui/text.js";
import { Chat } from "../table/chat.js";
import { chatButton, keysAt } from "../table/dock.js";
import { note } from "../table/headline.js";
import { overlays, playCard, rulesCard } from "../table/play.js";
import { playerHeadline, roundOf } from "./headline.js";
import { projector } from "./projector.js";
import { Standings } from "./standings.js";

/** @import { PartyTable } from "../../state/table.js" */
/** @import { Children } from "../../preact.js" */

/** The rows of the standings that fit below a board. */
const PODIUM = 3;

/** @param {{ table: PartyTable }} props */
export function PartyScreen({ table }) {
  const hasBoard =
    table.role === "guesser" && (!table.keys.hosting || table.party.stage === "round");
  return [hasBoard ? board(table) : projector(table), question(table)];
}

/** @param {PartyTable} table */
function board(table) {
  const { party, keys, ending, setter } = table;
  const rank = party.over?.rank;
  const hasStandings = party.over || party.ended;
  const hasChat = !party.ended && keys.chat !== "off";
  return h(
    "div",
    { class: "table" },
    playCard(table, {
      seats: h(
        "div",
        { class: "seats" },
        h(
          "p",
          { class: "seat" },
          h("b", null, keys.room),
          " ",
          h("small", null, `${setter} hosts`),
        ),
        h("p", { class: "muted" }, roundOf(table)),
        h(
          "p",
          { class: "seat" },
          h("b", null, state.name),
          " ",
          h("small", null, count(party.players, "player")),
        ),
      ),
      headline: playerHeadline(table),
      note: rank ? `You are number ${rank} in the standings.` : ending ? "" : note(table),
      dock: hasStandings ? h(Standings, { table, top: PODIUM }) : keysAt(table, false),
      actions: actions(table),
    }),
    h("div", { class: "side" }, hasChat && h(Chat, { table }), rulesCard(table)),
    overlays(table),
  );
}

/** @param {PartyTable} table */
function actions({ party, keys, ending, turns }) {
  /** @type {(text: string, act: () => unknown, kind?: string) => Children} */
  const button = (text, act, kind) => h(Button, { key: text, act, class: kind }, text);
  const results = `#/results/${party.ended?.party}`;
  const isGuessing = party.stage === "round" && !ending;
  return h(
    "div",
    { class: "actions" },
    party.ended
      ? [
          button("All results", () => askToLeave(results), "primary"),
          button("Lobby", () => askToLeave()),
        ]
      : [
          isGuessing && keys.hints && button("Hint", hint),
          ending && turns.length > 0 && button("Review", () => set({ dialog: "review" })),
          keys.hosting
            ? button("End the round", () => command("/skip"), "quiet")
            : button("Leave", () => askToLeave(), "quiet"),
          keys.chat !== "off" && chatButton(),
        ],
  );
}

/**
 * Asks before what cannot be undone.
 * @param {PartyTable} table
 */
function question({ keys, closed }) {
  const [kind = "", name] = state.dialog.split(" ");
  const onClose = () => set({ dialog: "" });
  const end = ["End the party?", "It ends for everyone, and its results are kept.", "Yes, end it"];
  /** @type {Partial<Record<string, [string[], () => unknown]>>} */
  const questions = {
    end: [end, () => command("/end")],
    leave: [
      keys.hosting ? end : ["Leave the party?", "You stay in the standings.", "Yes, leave"],
      leave,
    ],
    kick: [
      [`Remove ${name}?`, "They leave the standings and the results too.", "Yes, remove"],
      () => command(`/kick ${name}`).then(onClose),
    ],
  };
  const [[title = "", cost, yes] = [], act] = questions[kind] ?? [];
  if (!act || closed) return null;
  return h(
    Dialog,
    { title, onClose },
    h("p", { class: "muted" }, cost),
    h(
      "div",
      { class: "actions" },
      h(Button, { act: onClose }, "No"),
      h(Button, { class: "danger", act }, yes),
    ),
  );
}
