// The state of the link, challenges and notices. At a table they are in the header, and cover nothing.

import { rich, t } from "../locale.ts";
import { command } from "../net/session.ts";
import { h } from "../preact.js";
import { dismiss, type Notice, type Offer, type Pending, state } from "../state/store.ts";
import { isInRound } from "../state/table.ts";
import { button, iconButton } from "../ui/controls.ts";
import { Countdown } from "../ui/countdown.ts";
import { div, paragraph } from "../ui/layout.ts";
import { spaced } from "../ui/text.ts";
import { describeTerms } from "./describe.ts";
import { saying } from "./table/chat.ts";

export function notices() {
  const all = [[...state.challenges].map(challenge), [...state.notices].map(notice)];
  const said = state.table?.chat.findLast(({ from }) => from !== state.name);
  return h(
    "section",
    { class: "news", "aria-label": t("page-notices"), "aria-live": "polite" },
    state.link === "retrying" && paragraph("link", linkText()),
    div("notices", all),
    h("div", { class: "bubble narrow", "aria-hidden": "true" }, said?.isNew && saying(said)),
  );
}

function linkText() {
  const { reason, message, resume } = state.farewell ?? {};
  if (resume) return t("page-server-restarting");
  if (reason === "shutdown") return t("page-server-awaited");
  return spaced(message, t("page-reconnecting"));
}

function challenge([from, { keys, deadline }]: [string, Pending]) {
  const text = rich("page-challenged", { from, terms: describeTerms(keys), role: keys.role });
  const isBusy = isInRound(state.table);
  return h(
    "div",
    { key: `challenge ${from}`, class: "notice" },
    h("p", null, text, " ", isBusy && `${t("page-finish-to-accept")} `, h(Countdown, { deadline })),
    !isBusy && button(t("page-accept"), () => command(`/accept ${from}`), "primary small"),
    button(t("page-decline"), () => command(`/decline ${from}`), "small"),
  );
}

function notice([topic, { text, offer }]: [string, Notice]) {
  function takeUp(offer: Offer) {
    if ("act" in offer) return offer.act();
    dismiss(topic);
    return location.assign(offer.link);
  }
  return h(
    "div",
    { key: topic, class: "notice" },
    h("p", null, text),
    offer && button(offer.label, () => takeUp(offer), "primary small"),
    iconButton("close", t("page-dismiss"), () => dismiss(topic)),
  );
}
