// The controls that every screen uses.

import { h, useRef, useState } from "../preact.js";
import { icon } from "./icons.js";
import { detailed } from "./layout.js";

/** @import { IconName } from "./icons.js" */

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

/**
 * A button that is known by its text: one with other words is another, and inherits no focus.
 * @param {string} text
 * @param {() => unknown} act
 * @param {string} [kind] its class
 * @param {string} [label]
 */
export function button(text, act, kind, label) {
  return h(Button, { key: text, act, class: kind, label }, text);
}

/**
 * @param {IconName} picture
 * @param {string} label
 * @param {() => unknown} act
 */
export function iconButton(picture, label, act, kind = "quiet small") {
  return h(Button, { key: picture, act, class: kind, label }, icon(picture));
}

/** @type {(way: "back" | "next", label: string, off: boolean, act: () => void) => Children} */
export const arrow = (way, label, off, act) => h(Button, { label, off, act }, icon(way));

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
/** @typedef {(read: Read, form: HTMLFormElement) => unknown} Submit Gives a refusal's reason. */

/**
 * A form that shows why it was refused, and is emptied once it was not.
 * @param {object} props
 * @param {Submit} props.act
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

/**
 * The usual form, with its button below its fields.
 * @type {(submit: string, act: Submit, ...fields: Children[]) => Children}
 */
export const form = (submit, act, ...fields) => h(Form, { submit, act }, ...fields);

/**
 * A form of one field, with a plain button beside it.
 * @param {string} submit
 * @param {(text: string) => unknown} act gives the reason for a refusal
 * @param {Children} input with the name `text`
 */
export function inlineForm(submit, act, input) {
  const send = (/** @type {Read} */ read) => act(read("text").trim());
  return h(Form, { submit, act: send, class: "inline", tone: "" }, input);
}

/**
 * The same, with a label over a field that must be filled.
 * @param {string} label
 * @param {string} submit
 * @param {(text: string) => unknown} act
 * @param {InputAttributes} [attributes]
 */
export function promptForm(label, submit, act, attributes) {
  const input = /** @type {InputAttributes} */ ({ name: "text", required: true, ...attributes });
  return inlineForm(submit, act, field(label, input));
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
  return labelled(label, h("input", input));
}

/** @type {(label: string, control: Children) => Children} */
export const labelled = (label, control) =>
  h("label", { class: "field" }, h("span", null, label), control);

/**
 * @param {string} label
 * @param {string} detail
 * @param {InputAttributes} attributes
 */
export function checkbox(label, detail, attributes) {
  const input = h("input", /** @type {InputAttributes} */ ({ type: "checkbox", ...attributes }));
  return h("label", { class: "checkbox" }, input, h("span", null, detailed(label, detail)));
}

/**
 * @typedef {<Value extends string>(
 *   label: string, value: string, onPick: (value: Value) => void,
 *   values: readonly Value[], labelOf: (value: Value) => Children, kind?: string
 * ) => Children} Chooser Lets one of several values be chosen.
 */

/** @type {Chooser} */
export function select(label, value, onPick, values, labelOf) {
  const options = values.map((value) => h("option", { key: value, value }, labelOf(value)));
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onChange = ({ currentTarget }) =>
    onPick(/** @type {(typeof values)[number]} */ (currentTarget.value));
  return labelled(label, h("select", { value, onChange }, options));
}

/** One of a few, all in sight. No two on a screen may have the same label. @type {Chooser} */
export function choice(label, value, onPick, values, labelOf, kind = "segments") {
  const options = values.map((own) =>
    h(
      "label",
      { key: own, class: own === value ? "chosen" : "" },
      h("input", {
        type: "radio",
        name: label,
        checked: own === value,
        onChange: () => onPick(own),
      }),
      labelOf(own),
    ),
  );
  return h("div", { class: kind, role: "radiogroup", "aria-label": label }, options);
}
