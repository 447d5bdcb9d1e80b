// Preact's own `h` accepts any attribute on any element. This one checks them, as JSX would.

import type { Attributes, ComponentChildren, JSX, VNode } from "preact";

export { render } from "preact";
export * from "preact/hooks";

export function h<Tag extends keyof JSX.IntrinsicElements>(
  tag: Tag,
  attributes: JSX.IntrinsicElements[Tag] | null,
  ...children: ComponentChildren[]
): VNode;
export function h<Props>(
  component: (props: Props) => ComponentChildren,
  props:
    | NoInfer<Omit<Props, "children"> & Attributes>
    | (Record<never, never> extends Props ? null : never),
  ...children: ComponentChildren[]
): VNode;
