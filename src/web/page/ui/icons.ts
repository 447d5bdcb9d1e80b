// Small pictures, drawn so that they need no font.

import { h } from "../preact.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  erase: "M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 20.5c1-7 14-7 15 0",
  computer: "M3 5h18v11H3zM8 20h8M12 16v4",
  link: "M10 14l4-4M8.5 11L6 13.5a3.2 3.2 0 0 0 4.5 4.5l2.5-2.5M15.5 13l2.5-2.5A3.2 3.2 0 0 0 13.5 6L11 8.5",
  bolt: "M13 3L5 14h6l-1 7 8-11h-6z",
  turn: "M4 9h15l-4-4M20 15H5l4 4",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  more: "M5 12h.5M12 12h.5M19 12h.5M5 11.5v1M12 11.5v1M19 11.5v1",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2.5 20c1-7.5 12-7.5 13 0M16 4.5a3.5 3.5 0 0 1 0 6.3M18 14.5c2 .8 3.2 2.6 3.5 5.5",
  letter: "M3 6h18v12H3zM3 7l9 7 9-7",
  book: "M12 7v13M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2",
  folder: "M3 5h7l2 3h9v11H3z",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName) {
  return h(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: PATHS[name] }),
  );
}
