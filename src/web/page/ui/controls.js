// The controls that every screen uses.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { h } from "../preact.js";
import { icon } from "./icons.js";

/** @import { Children, RefObject } from "../preact.js" */

/**
 * A button that takes no second press until the first has had its effect.
 * @param {object} props
 * @param {() => unknown} props.act
 * @param {string} [props.class]
 * @param {string} [props.label] for a screen reader, where the content is not enough
 * @param {boolean} [props.off] it keeps its place and the focus, and does nothing
 * @param {Children} props.children
 */
export function Button({ act, class: kind, label, off, children }) {
  const [isBusy, once] = useOnce();
  return h(
    "button",
    {
      type: "button",
      class: kind,
      "aria-label": label,
      "aria-disabled": off || isBusy,
      onClick: () => off || once(act),
    },
    children,
  );
}

/** @returns {[boolean, (act: () => unknown) => Promise<void>]} */
function useOnce() {
  const [isBusy, setBusy] = useState(false);
  const isRunning = useRef(false);
  /** @param {() => unknown} act */
  async function once(act) {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    try {
      await act();
    } finally {
      isRunning.current = false;
      setBusy(false);
    }
  }
  return [isBusy, once];
}

/** @typedef {(name: string) => string} Read What a form's field holds. */

/**
 * A form that shows why it was refused, and is emptied once it was not.
 * @param {object} props
 * @param {(read: Read, form: HTMLFormElement) => unknown} props.act gives the reason for a refusal
 * @param {string} props.submit the button's label
 * @param {string} [props.class] `inline` sets the button beside the field
 * @param {string} [props.tone] the button's class
 * @param {Children} props.children
 */
export function Form({ act, submit, class: kind = "stack", tone = "primary", children }) {
  const [isBusy, once] = useOnce();
  const [why, setWhy] = useState("");
  /** @param {HTMLFormElement} form */
  async function send(form) {
    const fields = new FormData(form);
    setWhy("");
    const refusal = await act((name) => String(fields.get(name) ?? ""), form);
    if (refusal && typeof refusal === "string") setWhy(refusal);
    else form.reset();
  }
  return h(
    "form",
    {
      class: kind,
      onSubmit(event) {
        event.preventDefault();
        const form = event.currentTarget;
        once(() => send(form));
      },
    },
    children,
    h("button", { type: "submit", class: tone, "aria-disabled": isBusy }, submit),
    h("p", { class: "error", role: "alert" }, why),
  );
}

/** For text that is no prose, which a phone must not correct. */
export const VERBATIM = /** @type {const} */ ({
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: false,
});

/** @typedef {import("preact").JSX.IntrinsicElements["input"]} InputAttributes */

/**
 * @param {string} label
 * @param {InputAttributes} attributes
 */
export function field(label, attributes) {
  const input = /** @type {InputAttributes} */ ({ ...VERBATIM, ...attributes });
  return h("label", { class: "field" }, h("span", null, label), h("input", input));
}

/**
 * @param {string} label
 * @param {string} detail
 * @param {{ name?: string, checked?: boolean, defaultChecked?: boolean }} attributes
 * @param {(isOn: boolean) => void} [onToggle]
 */
export function checkbox(label, detail, attributes, onToggle) {
  return h(
    "label",
    { class: "checkbox" },
    h("input", {
      type: "checkbox",
      ...attributes,
      onChange: (event) => onToggle?.(event.currentTarget.checked),
    }),
    h("span", null, label, detail && h("small", null, detail)),
  );
}

/**
 * @param {string} label
 * @param {string} value
 * @param {Record<"value" | "label", string>[]} options
 * @param {(value: string) => void} onPick
 */
export function select(label, value, options, onPick) {
  return h(
    "label",
    { class: "field" },
    h("span", null, label),
    h(
      "select",
      { value, onChange: (event) => onPick(event.currentTarget.value) },
      options.map(({ value, label }) => h("option", { key: value, value }, label)),
    ),
  );
}

/**
 * One of a few, all in sight.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.value
 * @param {{ value: string, label: Children }[]} props.options
 * @param {(value: string) => void} props.onPick
 * @param {string} [props.class]
 */
export function Choice({ label, value, options, onPick, class: kind = "segments" }) {
  const name = useId();
  return h(
    "div",
    { class: kind, role: "radiogroup", "aria-label": label },
    options.map(({ value: own, label: content }) =>
      h(
        "label",
        { key: own, class: own === value ? "chosen" : "" },
        h("input", { type: "radio", name, checked: own === value, onChange: () => onPick(own) }),
        content,
      ),
    ),
  );
}

/** @param {{ title: string, onClose: () => void, class?: string, children: Children }} props */
export function Dialog({ title, onClose, class: kind, children }) {
  /** @type {RefObject<HTMLDialogElement | null>} */
  const dialog = useRef(null);
  const id = useId();
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return h(
    "dialog",
    {
      ref: dialog,
      class: kind,
      "aria-labelledby": id,
      onCancel: onClose,
      onPointerDown: (event) => event.target === dialog.current && onClose(),
    },
    h(
      "div",
      { class: "card" },
      h("h2", { id }, title),
      children,
      h(Button, { class: "quiet corner", label: "Close", act: onClose }, icon("close")),
    ),
  );
}

/** @param {{ page: number, hasMore: boolean, onPage: (page: number) => void }} props */
export function Pager({ page, hasMore, onPage }) {
  if (page === 1 && !hasMore) return null;
  /** @type {(by: number, label: string, off: boolean) => Children} */
  const step = (by, label, off) =>
    h(Button, { label, off, act: () => onPage(page + by) }, icon(by < 0 ? "back" : "next"));
  return h(
    "div",
    { class: "actions" },
    step(-1, "Previous page", page === 1),
    h("span", { class: "muted" }, `Page ${page}`),
    step(1, "Next page", !hasMore),
  );
}

/**
 * A screen's heading, which takes the focus when the screen opens.
 * @param {Children} text
 */
export function heading(text) {
  return h("h1", { tabIndex: -1 }, text);
}

export function pulse() {
  const dot = () => h("i", null);
  return h("div", { class: "pulse", "aria-hidden": "true" }, dot(), dot(), dot());
}
