// Where the code of a party or a quiz, or a room's name, is typed.

import { t } from "../locale.ts";
import { play } from "../net/moves.ts";
import { ask } from "../net/session.ts";
import { h, useState } from "../preact.js";
import { messageOf, refusalOf } from "../state/line.ts";
import { keptQuizTry } from "../state/quiz.ts";
import { notify } from "../state/store.ts";
import { button, inlineForm, VERBATIM } from "../ui/controls.ts";
import { card, subheading } from "../ui/layout.ts";
import { partyLink, quizLink } from "../ui/route.ts";
import { termsAmongFriends } from "./options.ts";

export function CodeField() {
  // A code that leads nowhere is more often a slip than a wish for a new room.
  const [unknown, setUnknown] = useState("");
  async function waitIn(room: string) {
    const reply = await play({ ...termsAmongFriends(), room });
    // Whoever was there first has chosen other rules than the ones that are in sight here.
    if (reply.kind === "OK" && reply.keys.message) notify("room", messageOf(reply));
  }

  async function go(typed: string) {
    if (keptQuizTry(typed)) return location.assign(quizLink(typed));
    const reply = await ask(`/tables room=${typed}`);
    const { room = "", party, quiz } = reply.keys;
    if (quiz) return location.assign(quizLink(room));
    setUnknown(reply.name === "not-found" ? typed : "");
    if (party === "yes") location.assign(partyLink(room));
    if (party === "no") await waitIn(room);
    return refusalOf(reply);
  }
  const input = h("input", {
    ...VERBATIM,
    id: "room",
    name: "text",
    required: true,
    pattern: ".*\\S.*",
    maxLength: 64,
    placeholder: t("page-room-placeholder"),
    onInput: () => setUnknown(""),
  });
  return card(
    subheading(h("label", { for: "room" }, t("page-join-room"))),
    inlineForm(t("page-join"), go, input),
    unknown && button(t("page-open-room", { room: unknown }), () => waitIn(unknown), "quiet small"),
  );
}
