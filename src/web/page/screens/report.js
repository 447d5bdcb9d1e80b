// What anyone can do about someone who spoils the game.

import { ask, command } from "../net/session.js";
import { h } from "../preact.js";
import { refusalOf } from "../state/line.js";
import { notify, set, state } from "../state/store.js";
import { Button, Dialog, Form, field } from "../ui/controls.js";

/** So many characters fit a line with its command and a name, in any script. */
export const LONGEST_TEXT = 150;

/** @param {string} name */
export function reportDialog(name) {
  const onClose = () => set({ dialog: "" });
  /** @param {string} text */
  async function send(text) {
    const why = refusalOf(await ask(`/report ${name} ${text}`));
    if (why) return why;
    notify("report", `The admins will see your report on ${name}.`);
    return onClose();
  }
  const verb = state.muted.has(name) ? "Unmute" : "Mute";
  return h(
    Dialog,
    { title: `Mute or report ${name}`, onClose },
    h(
      "div",
      { class: "stack" },
      h(
        Button,
        { act: () => command(`/${verb.toLowerCase()} ${name}`).then(onClose) },
        `${verb} them`,
      ),
      h(
        Form,
        { submit: "Send the report", act: (read) => send(read("text")) },
        field("What did they do?", { name: "text", required: true, maxLength: LONGEST_TEXT }),
        h("p", { class: "muted" }, "The admins also get what they have lately said at your table."),
      ),
    ),
  );
}
