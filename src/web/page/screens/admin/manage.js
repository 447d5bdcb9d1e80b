// What an admin can do about one player or address.

import { useState } from "preact/hooks";
import { ask } from "../../net/session.js";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.js";
import { notify, set } from "../../state/store.js";
import { Button, Dialog, Form, field, select } from "../../ui/controls.js";
import { words } from "../../ui/text.js";
import { LONGEST_TEXT } from "../report.js";

/** @import { Read } from "../../ui/controls.js" */

const DEEDS = [
  { value: "kick", label: "Disconnect", effect: "They can come straight back." },
  { value: "silence", label: "Silence", effect: "They can play, but not chat or challenge." },
  {
    value: "ban",
    label: "Ban",
    effect: "For a guest this bans the address too, unless others are there.",
  },
  { value: "reset", label: "Reset the password", effect: "You get a new one to pass on." },
  { value: "delete", label: "Delete the account", effect: "This cannot be undone." },
];

/** @param {{ target: string }} props */
export function Manage({ target }) {
  const [verb, setVerb] = useState("kick");
  const [password, setPassword] = useState("");
  const onClose = () => set({ dialog: "" });
  const deed = DEEDS.find(({ value }) => value === verb);

  /** @param {Read} read */
  async function send(read) {
    const span = read("minutes") && `minutes=${read("minutes")}`;
    const reply = await ask(words(`/${verb}`, target, span, read("reason")));
    const { covers, address } = reply.keys;
    if (address && covers === "address") notify("order", `That covers the address ${address}.`);
    if (address && covers === "guest")
      notify("order", `Others are at ${address} too, so that covers ${target} alone.`);
    if (reply.keys.password) setPassword(reply.keys.password);
    else if (reply.kind === "OK") onClose();
    return refusalOf(reply);
  }

  return h(
    Dialog,
    { title: target, onClose },
    password
      ? h(
          "div",
          { class: "stack", role: "status" },
          h(
            "p",
            null,
            "The new password is ",
            h("code", null, password),
            ". It is shown only now.",
          ),
          h(Button, { act: onClose }, "Done"),
        )
      : h(
          Form,
          { submit: deed?.label ?? "", tone: "danger", act: send },
          select("What to do", verb, DEEDS, setVerb),
          h("p", { class: "muted" }, deed?.effect),
          (verb === "ban" || verb === "silence") &&
            field("Minutes", {
              type: "number",
              name: "minutes",
              min: 1,
              placeholder: "Until lifted",
            }),
          verb === "ban" &&
            field("The reason, which they see", { name: "reason", maxLength: LONGEST_TEXT }),
        ),
  );
}
