// Waiting for anyone, for a friend in a room, or for the answer to a challenge.

import { rich, t } from "../locale.ts";
import { leave } from "../net/moves.ts";
import { command } from "../net/session.ts";
import { h } from "../preact.js";
import { type Pending, state } from "../state/store.ts";
import { button } from "../ui/controls.ts";
import { Countdown } from "../ui/countdown.ts";
import { actions, heading, muted, pulse, section } from "../ui/layout.ts";
import { roomLink } from "../ui/route.ts";
import { Share } from "../ui/share.ts";
import { describeTerms } from "./describe.ts";
import { playSolo } from "./options.ts";

export function Waiting({ wait: { keys, deadline } }: { wait: Pending }) {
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

function title({ challenged, table, room }: Keys) {
  if (challenged) return t("page-waiting-for-answer", { name: challenged });
  if (table) return t("page-room-in-use");
  return t(room ? "page-send-link" : "page-waiting-for-opponent");
}

function invitation(terms: Keys) {
  // At a terminal's menu, a drawn number alone leads to an unrated room.
  const isTyped = /^\d{7,}$/.test(terms.room ?? "") && !terms.rated;
  return [
    h(Share, { text: roomLink(terms), label: t("page-room-link") }),
    isTyped && muted(rich("page-from-terminal", { room: terms.room })),
  ];
}
