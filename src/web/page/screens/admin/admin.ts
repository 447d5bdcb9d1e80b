// Admin mode: its password, and its three parts.

import { t } from "../../locale.ts";
import { ask, command } from "../../net/session.ts";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.ts";
import { state } from "../../state/store.ts";
import { button, choice, form } from "../../ui/controls.ts";
import { card, div, heading, muted, sheet, slimSheet } from "../../ui/layout.ts";
import { redirect } from "../../ui/route.ts";
import { password, withPasswords } from "../account.ts";
import { Lists } from "./lists.ts";
import { Order } from "./order.ts";
import { Reports } from "./reports.ts";

export function Admin({ argument: part }: { argument: string }) {
  if (!state.isAdmin) return gate();
  const close = button(t("page-close-admin"), () => command("/endadmin"), "quiet small");
  const show = (part: string) => redirect(`#/admin/${part}`);
  return sheet(
    div("titled", heading(t("page-admin")), close),
    choice(t("page-admin-part"), part, show, ["", "reports", "order"], (part) =>
      t(`page-admin-${part || "words"}`),
    ),
    h(part === "reports" ? Reports : part === "order" ? Order : Lists, null),
  );
}

function gate() {
  async function open(read: Read) {
    const reply = await ask(`/admin ${read("password")}`);
    return reply.name === "denied" ? t("page-wrong-password") : refusalOf(reply);
  }
  const fields = [muted(t("page-about-admin")), password(t("page-admin-password"), "password")];
  return slimSheet(
    heading(t("page-admin")),
    withPasswords(card(form(t("page-open-admin"), open, fields))),
  );
}
