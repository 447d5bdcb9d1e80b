// Dialogs. One is open at a time, which `state.dialog` names.

import { t } from "../locale.ts";
import { h, useId, useLayoutEffect, useRef } from "../preact.js";
import { closeDialog } from "../state/store.ts";
import { button, iconButton } from "./controls.ts";
import { actions, div, muted } from "./layout.ts";

interface DialogProps {
  title: string;
  class?: string;
  children: Children;
}

export function Dialog({ title, class: kind, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const [element, opener] = [ref.current, document.activeElement];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return h(
    "dialog",
    {
      ref,
      class: kind,
      "aria-labelledby": id,
      onCancel: closeDialog,
      onPointerDown: (event) => event.target === ref.current && closeDialog(),
    },
    div(
      "card",
      h("h2", { id }, title),
      children,
      iconButton("close", t("page-close"), closeDialog, "quiet corner"),
    ),
  );
}

export const dialog = (title: string, ...children: Children[]) => h(Dialog, { title }, ...children);

/** Asks before what cannot be undone. */
export function confirmation(
  title: string,
  cost: string,
  act: () => unknown,
  yes: string,
  no?: string,
) {
  const answers = actions(no && button(no, closeDialog), button(yes, act, "danger"));
  return dialog(title, muted(cost), answers);
}
