// The player's name, and the dialog that changes it.

import { byId, inputById, onSubmit, show, write } from "./dom.js";
import { chosenName } from "./memory.js";
import { ask } from "./session.js";
import { state } from "./state.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("name-dialog"));

export function setUpName() {
  const field = inputById("name");
  const complain = (/** @type {string} */ why) => write({ "name-error": why });
  byId("rename").onclick = () => {
    field.value = chosenName.get();
    complain("");
    dialog.showModal();
    field.select();
  };
  byId("name-cancel").onclick = () => dialog.close();
  onSubmit("name-form", async () => {
    if (!(await ask(`/name ${field.value}`, complain))) return;
    chosenName.set(state.name);
    dialog.close();
  });
}

export function drawName() {
  show({ rename: state.name && !state.table });
  write({ rename: `${state.name} ✎` });
  byId("rename").ariaLabel = `${state.name}: change your name`;
  if (state.table) dialog.close();
}
