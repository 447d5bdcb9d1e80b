// Where a party's link leads: a name, and in.

import { rich, t } from "../../locale.js";
import { rename } from "../../net/account.js";
import { act, command, sitDown } from "../../net/session.js";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.js";
import { chosenName } from "../../state/memory.js";
import { state } from "../../state/store.js";
import { button, form } from "../../ui/controls.js";
import { card, heading, slimSheet } from "../../ui/layout.js";
import { nameField } from "../account.js";

/** @param {{ argument: string }} props */
export function Join({ argument: room }) {
  /** @param {Read} read */
  async function join(read) {
    const name = read("name").trim();
    const why = name && name !== state.name && (await rename(name));
    if (why) return why;
    const reply = await sitDown(`/join ${room}`, act);
    // The server's own words for these name a command, which is advice for a terminal.
    if (reply.name === "not-found") return t("page-no-such-party", { room });
    const { id } = reply.keys;
    if (id === "party-is-locked") return t("page-party-locked", { name: state.name });
    if (id === "address-barred") return t("page-party-barred", { name: state.name });
    return refusalOf(reply);
  }
  const who = state.registered
    ? h("p", null, rich("page-play-as", { name: state.name }))
    : nameField("nickname", chosenName.get());
  return slimSheet(
    heading(rich("page-join-named-party", { room })),
    card(form(t("page-join"), join, who)),
    button(t("page-only-watch"), () => command(`/watch room=${room}`), "quiet"),
  );
}
