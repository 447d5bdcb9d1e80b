// Waiting for anyone, for a friend in a room, or for the answer to a challenge.

import { gameNamed } from "../games/index.js";
import { leave, play } from "../net/moves.js";
import { command } from "../net/session.js";
import { h } from "../preact.js";
import { state } from "../state/store.js";
import { Button, heading, pulse } from "../ui/controls.js";
import { Countdown } from "../ui/countdown.js";
import { roomLink } from "../ui/route.js";
import { Share } from "../ui/share.js";
import { words } from "../ui/text.js";
import { describeTerms } from "./phrases.js";

/** @import { Keys } from "../state/line.js" */
/** @import { Pending } from "../state/store.js" */

/** @param {{ wait: Pending }} props */
export function Waiting({ wait: { keys, deadline } }) {
  const { room, challenged, table } = keys;
  const { isCode, length } = gameNamed(keys.game);
  const solo = {
    ...state.terms,
    ...{ vs: "computer", room: "", role: "", rated: "" },
    length: keys.length || (isCode ? String(length.usual) : ""),
  };
  const title = challenged
    ? `Waiting for ${challenged} to answer`
    : table
      ? "Two are playing in this room already"
      : room
        ? "Send this link to a friend"
        : "Waiting for an opponent";

  return h(
    "section",
    { class: "card waiting" },
    pulse(),
    heading(title),
    h(
      "p",
      { class: "muted" },
      describeTerms(keys),
      " ",
      deadline > 0 && h(Countdown, { deadline }),
    ),
    table && h("p", { class: "muted" }, "Watch them, or wait here for someone else."),
    room && !table && invitation(keys),
    h(
      "div",
      { class: "actions" },
      table && h(Button, { class: "primary", act: () => command(`/watch room=${room}`) }, "Watch"),
      !challenged && h(Button, { act: () => play(solo) }, "Play the computer"),
      h(Button, { act: leave }, "Cancel"),
    ),
  );
}

/** @param {Keys} terms */
function invitation(terms) {
  const line = words(`/play room=${terms.room}`, terms.rated === "yes" && "rated");
  return [
    h(Share, { text: roomLink(terms), label: "Link to this room" }),
    h("p", { class: "muted" }, "From a terminal: ", h("code", null, line)),
  ];
}
