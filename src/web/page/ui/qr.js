import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { h } from "../preact.js";

/** The blank margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** @param {{ text: string }} props */
export function QrCode({ text }) {
  return useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
    const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return h(
      "svg",
      {
        class: "qr",
        viewBox: `0 0 ${size} ${size}`,
        role: "img",
        "aria-label": "The link as a QR code",
      },
      h("path", { d: dots.join("") }),
    );
  }, [text]);
}
