// Admin mode: its password, and its three parts.

import { ask, command } from "../../net/session.js";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.js";
import { state } from "../../state/store.js";
import { Button, Choice, Form, heading } from "../../ui/controls.js";
import { redirect } from "../../ui/route.js";
import { password, plainTextWarning } from "../account.js";
import { Lists } from "./lists.js";
import { Order } from "./order.js";
import { Reports } from "./reports.js";

const PARTS = [
  { value: "", label: "Words", draw: Lists },
  { value: "reports", label: "Reports", draw: Reports },
  { value: "order", label: "People", draw: Order },
];

/** @param {{ argument: string }} props */
export function Admin({ argument }) {
  if (!state.isAdmin) return gate();
  return h(
    "div",
    { class: "sheet" },
    h(
      "div",
      { class: "titled" },
      heading("Admin"),
      h(Button, { class: "quiet small", act: () => command("/endadmin") }, "Close admin mode"),
    ),
    h(Choice, {
      label: "Part",
      value: argument,
      options: PARTS,
      onPick: (part) => redirect(`#/admin/${part}`),
    }),
    h(PARTS.find(({ value }) => value === argument)?.draw ?? Lists, null),
  );
}

function gate() {
  /** @param {string} given */
  async function open(given) {
    const reply = await ask(`/admin ${given}`);
    return reply.name === "denied" ? "That password is wrong." : refusalOf(reply);
  }
  return h(
    "div",
    { class: "sheet slim" },
    heading("Admin"),
    h(
      "section",
      { class: "card" },
      h(
        Form,
        { submit: "Open admin mode", act: (read) => open(read("password")) },
        h("p", { class: "muted" }, "For whoever runs this server: word lists, reports and bans."),
        password("Admin password", "password"),
      ),
    ),
    plainTextWarning(),
  );
}
