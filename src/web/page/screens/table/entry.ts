// Where a move is made. A row of pieces, or a plain field, holds the draft; keys work it too.

import { gameNamed } from "../../games/index.ts";
import { t } from "../../locale.ts";
import { guess, move, setDraft } from "../../net/moves.ts";
import { h, useLayoutEffect, useRef } from "../../preact.js";
import { state } from "../../state/store.ts";
import { phaseOf } from "../../state/table.ts";
import { VERBATIM } from "../../ui/controls.ts";
import type { Hands } from "../../ui/keyboard.ts";
import { div } from "../../ui/layout.ts";
import { repeat } from "../../ui/pieces.ts";
import { spaced } from "../../ui/text.ts";

/** Well over any secret, and well under a line. */
const LONGEST_DRAFT = 150;

/** Whether the draft is a row on the board, and not a field below it. */
export function isRow(table: Table) {
  const game = gameNamed(table.keys.game);
  return phaseOf(table) === "guessing" ? !game.byLetter : game.isCode === true;
}

/** A full row takes no more. */
function fit(table: Table, text: string) {
  if (!isRow(table)) return text;
  const game = gameNamed(table.keys.game);
  return game
    .split(text)
    .slice(0, Number(table.keys.length ?? game.length.most))
    .join("");
}

export function submitDraft() {
  const { table } = state;
  const text = table?.draft.trim();
  if (!table || !text) return;
  if (phaseOf(table) === "setting") return move(`/secret ${text}`);
  // The next guess can be typed at once.
  setDraft("");
  return guess(text);
}

/** @param isMasked the keys must not give the draft away either */
export function handsAt(table: Table, isMasked: boolean): Hands {
  const { split } = gameNamed(table.keys.game);
  return {
    type: (mark) => setDraft(fit(table, (table.isSuggested ? "" : table.draft) + mark)),
    erase: () => setDraft(split(table.draft).slice(0, -1).join("")),
    play(text) {
      if (table.isSuggested) setDraft("");
      guess(text);
    },
    typed: table.isSuggested || isMasked ? [] : split(table.draft),
    sending: table.sending.map(({ text }) => text),
    verb: t(phaseOf(table) === "setting" ? "page-set" : "page-enter"),
  };
}

/**
 * The draft as pieces. A real field lies unseen over them, for keyboards and screen readers.
 */
export function draftRow(table: Table, isMasked: boolean) {
  const game = gameNamed(table.keys.game);
  const sent = table.sending[0]?.text;
  const marks = game.split(sent ?? table.draft).map((mark) => (isMasked ? null : mark));
  const length = Number(table.keys.length ?? game.length.usual);
  const look = spaced(
    "draft",
    sent ? "sending" : table.isSuggested && "suggested",
    table.remark?.kind === "ERR" && "refused",
  );
  return div(
    look,
    game.row([...marks, ...repeat(length - marks.length, "")]),
    h(DraftField, { table, isMasked }),
  );
}

export function DraftField({ table, isMasked }: { table: Table; isMasked: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const game = gameNamed(table.keys.game);
  const isSetting = phaseOf(table) === "setting";
  const prompt = isSetting ? t("page-secret-field", { noun: game.noun }) : t("page-your-guess");

  useLayoutEffect(() => {
    if (table.isSuggested && document.activeElement === field.current) field.current?.select();
  });
  useLayoutEffect(() => {
    /** Typing anywhere goes to the draft. */
    function steer({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent) {
      if (!(target instanceof HTMLElement) || ctrlKey || metaKey || altKey) return;
      if (target.closest("input, dialog")) return;
      const isPress = (key === "Enter" || key === " ") && target.closest("button, a, summary");
      if (!isPress && /^(.|Backspace|Enter|Dead|Process)$/u.test(key)) field.current?.focus();
    }
    addEventListener("keydown", steer);
    return () => removeEventListener("keydown", steer);
  }, []);

  return h("input", {
    ...VERBATIM,
    ref: field,
    id: "move",
    class: isMasked ? "masked" : "",
    dir: "auto",
    value: table.draft,
    maxLength: LONGEST_DRAFT,
    placeholder: isRow(table) ? "" : isSetting ? prompt : t("page-letter-or-all"),
    // A code has all its keys on the screen, which a phone's own would cover.
    inputMode: game.isCode ? "none" : "text",
    enterkeyhint: "go",
    "aria-label": prompt,
    "aria-describedby": "status",
    onFocus: ({ currentTarget }) => table.isSuggested && currentTarget.select(),
    onClick({ currentTarget: input }) {
      if (table.isSuggested) input.select();
      else if (isRow(table)) input.setSelectionRange(LONGEST_DRAFT, LONGEST_DRAFT);
    },
    onInput({ currentTarget: { value }, isComposing }) {
      setDraft(isComposing ? value : fit(table, value));
    },
  });
}
