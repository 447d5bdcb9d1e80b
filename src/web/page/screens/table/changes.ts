// What friends can change without leaving their table: the next game, and a mistyped secret.

import { gameNamed } from "../../games/index.ts";
import { t } from "../../locale.ts";
import { act, attempt } from "../../net/session.ts";
import { h } from "../../preact.js";
import { closeDialog, openDialog, state } from "../../state/store.ts";
import { isSolo, phaseOf } from "../../state/table.ts";
import { writeTerms } from "../../state/terms.ts";
import { button, field, form } from "../../ui/controls.ts";
import { dialog } from "../../ui/dialog.ts";
import { actions } from "../../ui/layout.ts";
import { gameSelect, Options, termsAmongFriends, withComputer } from "../options.ts";

export function canPlayOn({ role, ending, closed }: Table) {
  return role !== undefined && ending?.next === "rematch" && !closed;
}

function canReplaceSecret(table: Table) {
  const isUnguessed = phaseOf(table) === "guessing" && table.turns.length === 0;
  return isUnguessed && table.role === "setter" && !isSolo(table);
}

/** It stands where the keys are during one's own move. */
export function changeButton(table: Table) {
  if (canPlayOn(table)) return actions(button(t("page-other-game"), () => openDialog("propose")));
  return (
    canReplaceSecret(table) &&
    actions(button(t("page-replace-secret"), () => openDialog("replace"), "quiet"))
  );
}

export function changeDialog(table: Table) {
  if (state.dialog === "propose" && canPlayOn(table)) return proposalDialog(isSolo(table));
  return state.dialog === "replace" && canReplaceSecret(table) && replacementDialog(table);
}

function proposalDialog(isSolo: boolean) {
  async function send() {
    const terms = isSolo ? withComputer(termsAmongFriends()) : termsAmongFriends();
    return (await attempt(`/again ${writeTerms(terms)}`, act)) || closeDialog();
  }
  const verb = t(isSolo ? "page-play" : "page-propose");
  return dialog(t("page-other-game"), form(verb, send, gameSelect(), h(Options, { isSolo })));
}

function replacementDialog({ keys }: Table) {
  const send = async (read: Read) =>
    (await attempt(`/secret ${read("secret").trim()}`, act)) || closeDialog();
  const label = t("page-secret-field", { noun: gameNamed(keys.game).noun });
  const secret = field(label, { name: "secret", class: "masked", required: true });
  return dialog(t("page-replace-secret"), form(t("page-set"), send, secret));
}
