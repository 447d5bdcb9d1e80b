import { useRef, useState } from "preact/hooks";
import { h } from "../preact.js";
import { Button } from "./controls.js";

/** @import { RefObject } from "../preact.js" */

/**
 * A line to pass on: through a phone's own sheet, or else the clipboard.
 * @param {{ text: string, label: string }} props
 */
export function Share({ text, label }) {
  /** @type {RefObject<HTMLInputElement | null>} */
  const field = useRef(null);
  const [isCopied, setCopied] = useState(false);
  const canShare = "share" in navigator && matchMedia("(pointer: coarse)").matches;

  function copy() {
    field.current?.select();
    // The newer clipboard is missing from a page that is served without TLS.
    setCopied(document.execCommand("copy"));
  }
  // To close the sheet without sharing is no error.
  const share = () => navigator.share({ text }).catch(() => {});

  return h(
    "div",
    { class: "inline" },
    h("input", { ref: field, readOnly: true, value: text, "aria-label": label }),
    h(
      Button,
      { class: "primary steady", act: canShare ? share : copy },
      h("span", { role: "status" }, canShare ? "Share" : isCopied ? "Copied" : "Copy"),
    ),
  );
}
