// Dialogs. One is open at a time, which `state.dialog` names.

import { t } from "../locale.js";
import { h, useId, useLayoutEffect, useRef } from "../preact.js";
import { closeDialog } from "../state/store.js";
import { button, iconButton } from "./controls.js";
import { actions, div, muted } from "./layout.js";

/** @param {{ title: string, class?: string, children: Children }} props */
export function Dialog({ title, class: kind, children }) {
  /** @type {RefObject<HTMLDialogElement | null>} */
  const ref = useRef(null);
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

/** @type {(title: string, ...children: Children[]) => Children} */
export const dialog = (title, ...children) => h(Dialog, { title }, ...children);

/**
 * Asks before what cannot be undone.
 * @param {string} title
 * @param {string} cost
 * @param {() => unknown} act
 * @param {string} yes
 * @param {string} [no]
 */
export function confirmation(title, cost, act, yes, no) {
  const answers = actions(no && button(no, closeDialog), button(yes, act, "danger"));
  return dialog(title, muted(cost), answers);
}
