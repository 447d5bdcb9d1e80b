// The controls below the board, in each phase of a round.

import { gameNamed } from "../../games/index.ts";
import { t } from "../../locale.ts";
import { hint, leave, move } from "../../net/moves.ts";
import { skipToEnd } from "../../net/pacer.ts";
import { h } from "../../preact.js";
import { openDialog } from "../../state/store.ts";
import { hasStake, isMyMove, isSolo, phaseOf } from "../../state/table.ts";
import { Button, button, iconButton } from "../../ui/controls.ts";
import { actions, inline } from "../../ui/layout.ts";
import { canPlayOn } from "./changes.ts";
import { DraftField, handsAt, isRow } from "./entry.ts";

const USUAL_LENGTHS = [3, 4, 5, 6, 8];

export function keysAt(table: Table, isMasked: boolean) {
  if (!isMyMove(table)) return null;
  const game = gameNamed(table.keys.game);
  const phase = phaseOf(table);
  if (phase === "length") {
    return actions(USUAL_LENGTHS.map((n) => button(String(n), () => move(`/length ${n}`))));
  }
  const verb = t(phase === "setting" ? "page-set" : "page-guess");
  const submit = h("button", { type: "submit", class: "primary" }, verb);
  return [
    (phase === "guessing" || game.isCode) && game.keys(table, handsAt(table, isMasked)),
    !isRow(table) && inline(h(DraftField, { table, isMasked }), submit),
  ];
}

/** @param secret where it can be hidden */
export function actionsAt(table: Table, secret: { isShown: boolean; toggle: () => void } | null) {
  const phase = phaseOf(table);
  const isMine = isMyMove(table);
  const chat = !isSolo(table) && chatButton();
  if (phase === "over") {
    return actions(againButton(table), reviewButton(table), button(t("page-lobby"), leave), chat);
  }
  const canHint = phase === "guessing" && isMine && !table.keys.rated && !table.keys.daily;
  const isComputersMove = phase === "guessing" && !isMine && isSolo(table);
  // A try at today's puzzle goes on when its player comes back.
  const canGiveUp = hasStake(table) && (!table.keys.daily || table.keys.earlier);
  const quit = () => (canGiveUp ? openDialog("give-up") : leave());
  return actions(
    phase === "setting" && isMine && button(t("page-draw-one"), () => move("/random")),
    canHint && hintButton(),
    isComputersMove && button(t("page-skip-to-end"), skipToEnd),
    secret &&
      h(
        Button,
        { key: "secret", act: secret.toggle },
        t(secret.isShown ? "page-hide" : "page-show"),
      ),
    h(
      Button,
      { key: "leave", class: "quiet steady", act: quit },
      t(canGiveUp ? "page-give-up" : "page-leave"),
    ),
    chat,
  );
}

export function hintButton() {
  function act() {
    // Enter should play the hint next, and not press this button again.
    if (document.activeElement instanceof HTMLButtonElement) {
      document.querySelector<HTMLElement>(".stage .board")?.focus({ preventScroll: true });
    }
    return hint();
  }
  return button(t("page-hint"), act);
}

function againButton(table: Table) {
  const { again, proposal, keys } = table;
  if (!canPlayOn(table)) return null;
  const solo = keys.ladder ? "page-next-word" : keys.daily ? "page-another" : "page-play-again";
  return h(
    Button,
    { key: "again", class: "primary", off: again === "you", act: () => move("/again") },
    t(isSolo(table) ? solo : proposal && again === "opponent" ? "page-accept" : "page-rematch"),
  );
}

/** @param table one whose board is done */
export function reviewButton({ role, turns }: Table) {
  return role && turns.length > 0 && button(t("page-review"), () => openDialog("review"));
}

/** On a phone the chat is out of sight, below the board. */
export function chatButton() {
  const act = () => document.getElementById("say")?.focus();
  return iconButton("chat", t("page-chat"), act, "quiet narrow");
}
