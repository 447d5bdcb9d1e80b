// Where a party's link leads: a name, and in.

import { rename } from "../../net/account.js";
import { act, command, sitDown } from "../../net/session.js";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.js";
import { chosenName } from "../../state/memory.js";
import { state } from "../../state/store.js";
import { Button, Form, heading } from "../../ui/controls.js";
import { nameField } from "../name.js";

/** @param {{ argument: string }} props */
export function Join({ argument: room }) {
  /** @param {string} name */
  async function join(name) {
    const why = name && name !== state.name && (await rename(name));
    if (why) return why;
    const reply = await sitDown(`/join ${room}`, act);
    if (reply.name === "not-found")
      return `No party has the code ${room}. Check it with your host.`;
    // The server's advice on which command to type is for a terminal.
    return refusalOf(reply)
      .replace(/type \/unlock (\S+)\.$/, "let $1 in.")
      .replace(/ [^.]*\/\w.*/, "");
  }
  return h(
    "div",
    { class: "sheet slim" },
    heading(["Join the party ", h("bdi", null, room)]),
    h(
      "section",
      { class: "card" },
      h(
        Form,
        { submit: "Join", act: (read) => join(read("name").trim()) },
        state.registered
          ? h("p", null, "You will play as ", h("b", null, state.name), ".")
          : nameField("nickname", chosenName.get()),
      ),
    ),
    h(Button, { class: "quiet", act: () => command(`/watch room=${room}`) }, "Only watch"),
  );
}
