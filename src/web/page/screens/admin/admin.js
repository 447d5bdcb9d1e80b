// Admin mode: its password, and its three parts.

import { t } from "../../locale.js";
import { ask, command } from "../../net/session.js";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.js";
import { state } from "../../state/store.js";
import { button, choice, form } from "../../ui/controls.js";
import { card, div, heading, muted, sheet, slimSheet } from "../../ui/layout.js";
import { redirect } from "../../ui/route.js";
import { password, plainTextWarning } from "../account.js";
import { Lists } from "./lists.js";
import { Order } from "./order.js";
import { Reports } from "./reports.js";

/** @param {{ argument: string }} props */
export function Admin({ argument: part }) {
  if (!state.isAdmin) return gate();
  const close = button(t("page-close-admin"), () => command("/endadmin"), "quiet small");
  const show = (/** @type {string} */ part) => redirect(`#/admin/${part}`);
  return sheet(
    div("titled", heading(t("page-admin")), close),
    choice(t("page-admin-part"), part, show, ["", "reports", "order"], (part) =>
      t(`page-admin-${part || "words"}`),
    ),
    h(part === "reports" ? Reports : part === "order" ? Order : Lists, null),
  );
}

function gate() {
  /** @param {Read} read */
  async function open(read) {
    const reply = await ask(`/admin ${read("password")}`);
    return reply.name === "denied" ? t("page-wrong-password") : refusalOf(reply);
  }
  const fields = [muted(t("page-about-admin")), password(t("page-admin-password"), "password")];
  return slimSheet(
    heading(t("page-admin")),
    card(form(t("page-open-admin"), open, fields)),
    plainTextWarning(),
  );
}
