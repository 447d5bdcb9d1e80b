// A guest's name.

import { rename } from "../net/account.js";
import { h } from "../preact.js";
import { set, state } from "../state/store.js";
import { Dialog, Form, field } from "../ui/controls.js";

export function nameDialog() {
  const onClose = () => set({ dialog: "" });
  /** @param {string} name */
  async function save(name) {
    const why = await rename(name);
    if (!why) onClose();
    return why;
  }
  return h(
    Dialog,
    { title: "The name that others see", onClose },
    h(Form, { submit: "Save", act: (read) => save(read("name").trim()) }, nameField("nickname")),
    !state.table &&
      !state.wait &&
      h(
        "p",
        { class: "muted footnote" },
        h("a", { href: "#/account" }, "Sign in or create an account"),
        " to keep it for good, with your games and a rating.",
      ),
  );
}

/** @param {"username" | "nickname"} autocomplete */
export function nameField(autocomplete, defaultValue = "") {
  return field("Name", { name: "name", required: true, maxLength: 20, autocomplete, defaultValue });
}
