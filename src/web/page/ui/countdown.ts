import { h, useEffect, useState } from "../preact.js";
import { minutes } from "./text.ts";

const URGENT_SECONDS = 10;

export function Countdown({ deadline, class: kind = "" }: { deadline: number; class?: string }) {
  const [, tick] = useState(0);
  const left = Math.max(deadline - Date.now(), 0);
  useEffect(() => {
    const timer = left && setTimeout(() => tick((ticks) => ticks + 1), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  const seconds = Math.ceil(left / 1000);
  const urgency = seconds <= URGENT_SECONDS ? "urgent" : "";
  // It would otherwise be read out each second, where it stands in a live region.
  return h(
    "span",
    { class: `countdown ${kind} ${urgency}`, role: "timer", "aria-live": "off" },
    minutes(seconds),
  );
}
