// Waiting for anyone, for a friend in a room, or for the answer to a challenge.

import { rich, t } from "../locale.js";
import { leave } from "../net/moves.js";
import { command } from "../net/session.js";
import { h } from "../preact.js";
import { state } from "../state/store.js";
import { button } from "../ui/controls.js";
import { Countdown } from "../ui/countdown.js";
import { actions, heading, muted, pulse, section } from "../ui/layout.js";
import { roomLink } from "../ui/route.js";
import { Share } from "../ui/share.js";
import { spaced } from "../ui/text.js";
import { describeTerms } from "./describe.js";
import { playSolo } from "./options.js";

/** @import { Pending } from "../state/store.js" */

/** @param {{ wait: Pending }} props */
export function Waiting({ wait: { keys, deadline } }) {
  const { room, challenged, table } = keys;
  const solo = () => playSolo({ ...state.terms, length: keys.length });
  return section(
    "card stack waiting",
    pulse(),
    heading(title(keys)),
    muted(describeTerms(keys), " ", deadline > 0 && h(Countdown, { deadline })),
    table && muted(t("page-watch-or-wait")),
    room && !table && invitation(keys),
    actions(
      table && button(t("page-watch"), () => command(`/watch room=${room}`), "primary"),
      !challenged && button(t("page-play-computer"), solo),
      button(t("page-cancel"), leave),
    ),
  );
}

/** @param {Keys} keys */
function title({ challenged, table, room }) {
  if (challenged) return t("page-waiting-for-answer", { name: challenged });
  if (table) return t("page-room-in-use");
  return t(room ? "page-send-link" : "page-waiting-for-opponent");
}

/** @param {Keys} terms */
function invitation(terms) {
  const line = spaced(`/play room=${terms.room}`, terms.rated === "yes" && "rated");
  return [
    h(Share, { text: roomLink(terms), label: t("page-room-link") }),
    muted(rich("page-from-terminal", { line })),
  ];
}
