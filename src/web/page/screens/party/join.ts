// Where a party's link leads: a name, and in.

import { rich, t } from "../../locale.ts";
import { act, command, sitDown } from "../../net/session.ts";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.ts";
import { chosenName, partyName } from "../../state/memory.ts";
import { state } from "../../state/store.ts";
import { button, form } from "../../ui/controls.ts";
import { card, heading, link, muted, slimSheet } from "../../ui/layout.ts";
import { nameField } from "../account.ts";

export function Join({ argument: room }: { argument: string }) {
  async function join(read: Read, fields: HTMLFormElement) {
    const name = read("name").trim();
    const reply = await sitDown(`/join ${room} ${name}`, act);
    // Whoever has mistyped the code need not type their name again.
    if (name && (reply.kind === "OK" || reply.name === "not-found")) partyName.set(name);
    const field = fields.querySelector("input");
    if (field && reply.keys.offer) field.value = reply.keys.offer;
    return refusalOf(reply);
  }
  const who = state.registered
    ? h("p", null, rich("page-play-as", { name: state.name }))
    : nameField("nickname", chosenName.get() || partyName.get());
  return slimSheet(
    heading(rich("page-join-named-party", { room })),
    card(form(t("page-join"), join, who)),
    !state.registered && muted(link("#/account", t("page-sign-in"))),
    button(t("page-only-watch"), () => command(`/watch room=${room}`), "quiet"),
  );
}
