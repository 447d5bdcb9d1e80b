// What an admin can do about one player or address.

import { rich, t } from "../../locale.ts";
import { ask } from "../../net/session.ts";
import { h, useState } from "../../preact.js";
import { refusalOf } from "../../state/line.ts";
import { closeDialog, notify } from "../../state/store.ts";
import { asTyped } from "../../state/terms.ts";
import { button, Form, field, select } from "../../ui/controls.ts";
import { dialog } from "../../ui/dialog.ts";
import { muted } from "../../ui/layout.ts";
import { spaced } from "../../ui/text.ts";
import { LONGEST_TEXT } from "../report.ts";

const DEEDS = ["kick", "silence", "ban", "reset", "delete"] as const;

export function Manage({ argument: target }: { argument: string }) {
  const [verb, setVerb] = useState<(typeof DEEDS)[number]>("kick");
  const [password, setPassword] = useState("");

  async function send(read: Read) {
    const length = read("minutes") && `minutes=${read("minutes")}`;
    const reply = await ask(spaced(`/${verb}`, asTyped(target), length, read("reason")));
    const { covers, address } = reply.keys;
    if (address && covers === "address") notify("order", t("page-covers-address", { address }));
    if (address && covers === "guest") notify("order", t("page-covers-guest", { address, target }));
    if (reply.keys.password) setPassword(reply.keys.password);
    else if (reply.kind === "OK") closeDialog();
    return refusalOf(reply);
  }

  const question = h(
    Form,
    { submit: t(`page-deed-${verb}`), tone: "danger", act: send },
    select(t("page-deed-field"), verb, setVerb, DEEDS, (verb) => t(`page-deed-${verb}`)),
    muted(t(`page-deed-${verb}-effect`)),
    (verb === "ban" || verb === "silence") &&
      field(t("page-minutes"), {
        type: "number",
        name: "minutes",
        min: 1,
        placeholder: t("page-no-end"),
      }),
    verb === "ban" && field(t("page-ban-reason"), { name: "reason", maxLength: LONGEST_TEXT }),
  );
  const news = h(
    "div",
    { class: "stack", role: "status" },
    h("p", null, rich("page-password-reset", { password })),
    button(t("page-done"), closeDialog),
  );
  return dialog(target, password ? news : question);
}
