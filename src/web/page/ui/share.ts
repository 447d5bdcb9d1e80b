// Ways to pass a line or a link on.

import { t } from "../locale.ts";
import { h, useLayoutEffect, useMemo, useRef, useState } from "../preact.js";
import { Button } from "./controls.ts";
import { inline } from "./layout.ts";

/** The blank margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

interface ShareProps {
  text: string;
  label: string;
  /** The button's class. */
  tone?: string;
}

/** A line to pass on: through a phone's own sheet, or else the clipboard. */
export function Share({ text, label, tone = "primary" }: ShareProps) {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const canShare = "share" in navigator && matchMedia("(pointer: coarse)").matches;

  function copy() {
    field.current?.select();
    // The newer clipboard is missing from a page that is served without TLS.
    setCopied(document.execCommand("copy"));
  }
  // To close the sheet without sharing is no error.
  const share = () => navigator.share({ text }).catch(() => {});

  const verb = t(canShare ? "page-share" : isCopied ? "page-copied" : "page-copy");
  return inline(
    h("input", { ref: field, readOnly: true, value: text, "aria-label": label }),
    h(
      Button,
      { class: `${tone} steady`, label: verb, act: canShare ? share : copy },
      h("span", { role: "status" }, verb),
    ),
  );
}

export function QrCode({ text }: { text: string }) {
  const [qr, setQr] = useState<typeof import("../qr.ts")>();
  useLayoutEffect(() => {
    // If it cannot be fetched, the link and the code beside it still lead in.
    import(new URL("qr.js", location.href).href).then(setQr, () => {});
  }, []);
  return useMemo(() => {
    if (!qr) return h("svg", { class: "qr" });
    const { size, data } = qr.encode(text, { ecc: "M", border: QUIET_ZONE });
    const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    const label = t("page-qr-code");
    return h(
      "svg",
      { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label },
      h("path", { d: dots.join("") }),
    );
  }, [qr, text]);
}
