// Who is here: to challenge, watch or mute.

import { useState } from "preact/hooks";
import { act, command } from "../net/session.js";
import { h } from "../preact.js";
import { refusalOf } from "../state/line.js";
import { set, state } from "../state/store.js";
import { writeTerms } from "../state/terms.js";
import { Button, Dialog, Form, heading, Pager } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { loaded, useQuery } from "../ui/query.js";
import { chosenTerms, gameSelect, Options } from "./options.js";
import { profileLink } from "./phrases.js";

/** @import { Keys } from "../state/line.js" */

const REFRESH_MS = 4000;

export function Players() {
  const [page, onPage] = useState(1);
  const who = useQuery(`/who ${page}`, {
    everyMs: REFRESH_MS,
    version: `${state.name} ${state.dialog}`,
  });
  const [, challenged] = /^challenge (.+)/.exec(state.dialog) ?? [];
  return h(
    "div",
    { class: "sheet" },
    heading("Who is here"),
    h(
      "section",
      { class: "card" },
      loaded(who, ({ rows }) => h("ul", { class: "list" }, rows.map(playerRow))),
      h(Pager, { page, onPage, hasMore: page < Number(who?.keys.pages) }),
    ),
    state.muted.size > 0 &&
      h(
        "section",
        { class: "card" },
        h("h2", null, "Muted"),
        h("p", { class: "muted" }, "Their chat and their challenges do not reach you."),
        h(
          "ul",
          { class: "list" },
          [...state.muted].map((name) =>
            h("li", { key: name }, h("span", null, name), deed("Unmute", name)),
          ),
        ),
      ),
    challenged && challengeDialog(challenged),
  );
}

/** @param {Keys} row */
function playerRow({ name = "", state: doing, registered, address }) {
  const isMe = name === state.name;
  return h(
    "li",
    { key: name },
    h(
      "span",
      null,
      h("b", null, registered === "yes" ? profileLink(name) : name),
      " ",
      h(
        "small",
        null,
        isMe ? "you" : doing === "idle" ? "in the lobby" : doing,
        address && `, from ${address}`,
      ),
    ),
    !isMe && [
      h(
        Button,
        {
          class: "quiet small",
          label: `More for ${name}`,
          act: () => set({ dialog: `${state.isAdmin ? "manage" : "report"} ${name}` }),
        },
        icon("more"),
      ),
      doing === "playing"
        ? deed("Watch", name)
        : deed("Challenge", name, "", () => set({ dialog: `challenge ${name}` })),
    ],
  );
}

/**
 * @param {string} verb
 * @param {string} name
 * @param {() => unknown} act
 */
function deed(verb, name, kind = "", act = () => command(`/${verb.toLowerCase()} ${name}`)) {
  return h(Button, { key: verb, class: `small ${kind}`, label: `${verb} ${name}`, act }, verb);
}

/** @param {string} name */
function challengeDialog(name) {
  const send = async () => refusalOf(await act(`/challenge ${name} ${writeTerms(chosenTerms())}`));
  return h(
    Dialog,
    { title: `Challenge ${name}`, onClose: () => set({ dialog: "" }) },
    h(Form, { submit: "Send the challenge", act: send }, gameSelect(), h(Options, null)),
  );
}
