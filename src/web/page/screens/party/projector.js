// A party as its host and its watchers see it, fit for a wall: nothing on it gives the secret away.

import { gameNamed } from "../../games/index.js";
import { leave } from "../../net/moves.js";
import { act, command } from "../../net/session.js";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.js";
import { notify, set } from "../../state/store.js";
import { Button, Form, field, VERBATIM } from "../../ui/controls.js";
import { QrCode } from "../../ui/qr.js";
import { partyLink } from "../../ui/route.js";
import { Share } from "../../ui/share.js";
import { Chat } from "../table/chat.js";
import { statusBar } from "../table/play.js";
import { partyHeadline } from "./headline.js";
import { roster } from "./roster.js";
import { downloads, Standings } from "./standings.js";

/** @import { PartyTable } from "../../state/table.js" */

/** @param {PartyTable} table */
export function projector(table) {
  const { party, away, setter } = table;
  const hasStandings = party.stage !== "gathering" && party.stage !== "round";
  return h(
    "div",
    { class: `projector ${party.stage}` },
    h(
      "div",
      { class: "stack" },
      h(
        "section",
        { class: "card" },
        statusBar(table, partyHeadline(table)),
        away.size > 0 &&
          h(
            "p",
            { class: "error footnote", role: "status" },
            `${setter}, the host, has lost the connection.`,
          ),
        controls(table),
      ),
      hasStandings &&
        h("section", { class: "card" }, h("h2", null, "Standings"), h(Standings, { table })),
      !party.ended && h("section", { class: "card" }, roster(table)),
    ),
    !party.ended &&
      h(
        "div",
        { class: "stack" },
        invitation(table),
        table.keys.hosting && consent(table),
        table.keys.chat !== "off" &&
          h("details", null, h("summary", null, "Chat"), h(Chat, { table })),
      ),
  );
}

/**
 * Lets one player in, past a lock, their removal or a ban at their address.
 * @param {PartyTable} table
 */
function consent({ party }) {
  if (!party.barred && !party.locked && party.removals === 0) return null;
  /** @param {string} name */
  async function letIn(name) {
    const refusal = name ? refusalOf(await act(`/unlock ${name}`)) : "Type their name.";
    if (!refusal) notify("place", `${name} can join now.`);
    return refusal;
  }
  return h(
    "section",
    { class: "card stack" },
    party.barred && [
      h(
        "p",
        { role: "status" },
        "Someone who was here has been banned. New guests from their address need your consent.",
      ),
      !party.locked && h(Button, { act: () => command("/unlock") }, "Let them all in"),
    ],
    h(
      Form,
      { class: "inline", submit: "Let in", tone: "", act: (read) => letIn(read("name").trim()) },
      field("Let one in by name", { name: "name", required: true }),
    ),
  );
}

/** @param {PartyTable} table */
function invitation({ keys: { room = "" }, party }) {
  const link = partyLink(room);
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return h(
    "section",
    { class: "card stack invitation" },
    h(
      "p",
      null,
      party.locked
        ? "Locked: nobody else can join"
        : ["Go to ", h("b", null, location.host), " and type"],
    ),
    h("p", { class: room.length > 8 ? "code lengthy" : "code" }, room),
    h(QrCode, { text: link }),
    h(Share, { text: link, label: "Link to this party" }),
    isLocal &&
      h(
        "small",
        null,
        "This address works only on this machine. For others, open the page by the machine’s name or address.",
      ),
  );
}

/** @param {PartyTable} table */
function controls({ party, keys, role }) {
  /** @type {(text: string, line: string, kind?: string) => import("../../preact.js").Children} */
  const button = (text, line, kind) =>
    h(Button, { key: line, class: kind, act: () => command(line) }, text);
  const lobby = h(Button, { key: "lobby", act: leave }, party.ended ? "Lobby" : "Leave");
  if (party.ended) return h("div", { class: "actions" }, downloads(party.ended.party), lobby);
  if (!keys.hosting || party.stage === "ending") return h("div", { class: "actions" }, lobby);

  const canStart = party.stage === "gathering" || party.over?.next === "host";
  const { noun } = gameNamed(keys.game);
  const verb = party.locked ? "Unlock" : "Lock";
  return [
    h(
      "div",
      { class: "actions" },
      canStart && button(party.over ? "Next round" : "Start", "/start", "primary"),
      party.stage === "round" && button("End the round", "/skip"),
      h(
        Button,
        { key: "lock", class: "steady", act: () => command(`/${verb.toLowerCase()}`) },
        verb,
      ),
      h(Button, { key: "end", class: "quiet", act: () => set({ dialog: "end" }) }, "End the party"),
    ),
    canStart &&
      role === "setter" &&
      h(
        Form,
        {
          class: "inline own-secret",
          submit: "Use it",
          tone: "",
          act: async (read) => refusalOf(await act(`/secret ${read("secret")}`)),
        },
        h("input", {
          ...VERBATIM,
          name: "secret",
          class: "masked",
          required: true,
          placeholder: `Or your own ${noun}`,
          "aria-label": `Your own ${noun}`,
        }),
      ),
  ];
}
