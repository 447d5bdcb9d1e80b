// The controls that every screen uses.

import type { JSX } from "preact";
import { h, useRef, useState } from "../preact.js";
import { type IconName, icon } from "./icons.ts";
import { detailed } from "./layout.ts";

interface ButtonProps {
  act: () => unknown;
  class?: string;
  /** For a screen reader, where the content is not enough. */
  label?: string;
  /** It keeps its place and the focus, and does nothing. */
  off?: boolean;
  children: Children;
}

/** A button that takes no second press until the first has had its effect. */
export function Button({ act, class: kind, label, off, children }: ButtonProps) {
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
 * @param kind its class
 */
export function button(text: string, act: () => unknown, kind?: string, label?: string) {
  return h(Button, { key: text, act, class: kind, label }, text);
}

export function iconButton(
  picture: IconName,
  label: string,
  act: () => unknown,
  kind = "quiet small",
) {
  return h(Button, { key: picture, act, class: kind, label }, icon(picture));
}

export const arrow = (way: "back" | "next", label: string, off: boolean, act: () => void) =>
  h(Button, { label, off, act }, icon(way));

function useOnce(): [boolean, (act: () => unknown) => Promise<void>] {
  const [isBusy, setBusy] = useState(false);
  const isRunning = useRef(false);
  async function once(act: () => unknown) {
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

/** What a form's field holds. */
export type Read = (name: string) => string;
/** Gives a refusal's reason. */
type Submit = (read: Read, form: HTMLFormElement) => unknown;

interface FormProps {
  act: Submit;
  /** The button's label. */
  submit: string;
  /** `inline` sets the button beside the field. */
  class?: string;
  /** The button's class. */
  tone?: string;
  children: Children;
}

/** A form that shows why it was refused, and is emptied once it was not. */
export function Form({
  act,
  submit,
  class: kind = "stack",
  tone = "primary",
  children,
}: FormProps) {
  const [isBusy, once] = useOnce();
  const [why, setWhy] = useState("");
  async function send(form: HTMLFormElement) {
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

/** The usual form, with its button below its fields. */
export const form = (submit: string, act: Submit, ...fields: Children[]) =>
  h(Form, { submit, act }, ...fields);

/**
 * A form of one field, with a plain button beside it.
 * @param act gives the reason for a refusal
 * @param input with the name `text`
 */
export function inlineForm(submit: string, act: (text: string) => unknown, input: Children) {
  const send = (read: Read) => act(read("text").trim());
  return h(Form, { submit, act: send, class: "inline", tone: "" }, input);
}

/** The same, with a label over a field that must be filled. */
export function promptForm(
  label: string,
  submit: string,
  act: (text: string) => unknown,
  attributes?: InputAttributes,
) {
  const input = { name: "text", required: true, ...attributes } as InputAttributes;
  return inlineForm(submit, act, field(label, input));
}

/** For text that is no prose, which a phone must not correct. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: false,
} as const;

type InputAttributes = JSX.IntrinsicElements["input"];

export function field(label: string, attributes: InputAttributes) {
  const input = { ...VERBATIM, ...attributes } as InputAttributes;
  return labelled(label, h("input", input));
}

export const labelled = (label: string, control: Children) =>
  h("label", { class: "field" }, h("span", null, label), control);

export function checkbox(label: string, detail: string, attributes: InputAttributes) {
  const input = h("input", { type: "checkbox", ...attributes } as InputAttributes);
  return h("label", { class: "checkbox" }, input, h("span", null, detailed(label, detail)));
}

/** Lets one of several values be chosen. */
type Chooser = <Value extends string>(
  label: string,
  value: string,
  onPick: (value: Value) => void,
  values: readonly Value[],
  labelOf: (value: Value) => Children,
  kind?: string,
) => Children;

export const select: Chooser = (label, value, onPick, values, labelOf) => {
  const options = values.map((value) => h("option", { key: value, value }, labelOf(value)));
  const onChange = ({ currentTarget }: { currentTarget: HTMLSelectElement }) =>
    onPick(currentTarget.value as (typeof values)[number]);
  return labelled(label, h("select", { value, onChange }, options));
};

/** One of a few, all in sight. No two on a screen may have the same label. */
export const choice: Chooser = (label, value, onPick, values, labelOf, kind = "segments") => {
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
};
