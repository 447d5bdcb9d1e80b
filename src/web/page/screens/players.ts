// Who is here: to challenge, watch or mute.

import { t } from "../locale.ts";
import { act, attempt, command } from "../net/session.ts";
import { h } from "../preact.js";
import { openDialog, state } from "../state/store.ts";
import { asTyped, writeTerms } from "../state/terms.ts";
import { button, form, iconButton } from "../ui/controls.ts";
import { dialog } from "../ui/dialog.ts";
import { card, heading, list, listRow, muted, sheet, subheading } from "../ui/layout.ts";
import { usePages } from "../ui/query.ts";
import { profileLink } from "./describe.ts";
import { gameSelect, Options, termsAmongFriends } from "./options.ts";

const REFRESH_MS = 4000;

export function Players() {
  const version = `${state.name} ${state.dialog}`;
  const { paged } = usePages("/who", { everyMs: REFRESH_MS, version });
  const [, challenged] = /^challenge (.+)/.exec(state.dialog) ?? [];
  const mutes = [...state.muted].map(mutedRow);
  return sheet(
    heading(t("page-who-is-here")),
    card(paged((rows) => list(rows.map(playerRow)))),
    mutes.length > 0 &&
      card(subheading(t("page-muted")), muted(t("page-muted-detail")), list(mutes)),
    challenged && challengeDialog(challenged),
  );
}

function playerRow({ name = "", state: activity, registered, address, table }: Keys) {
  const isMe = name === state.name;
  const doing = isMe ? t("page-you") : t("page-activity", { activity });
  const more = () => openDialog(`${state.isAdmin ? "manage" : "report"} ${name}`);
  const watch = () => command(`/watch ${name}`);
  const challenge = () => openDialog(`challenge ${name}`);
  return listRow(
    name,
    h("b", null, registered === "yes" ? profileLink(name) : name),
    address ? t("page-activity-from", { doing, address }) : doing,
    !isMe && [
      iconButton("more", t("page-more-for", { name }), more),
      table && button(t("page-watch"), watch, "small", t("page-watch-name", { name })),
      activity !== "playing" &&
        button(t("page-challenge"), challenge, "small", t("page-challenge-name", { name })),
    ],
  );
}

function mutedRow(name: string) {
  const label = t("page-unmute-name", { name });
  const unmute = button(t("page-unmute"), () => command(`/unmute ${name}`), "small", label);
  return listRow(name, name, null, unmute);
}

function challengeDialog(name: string) {
  const send = () => attempt(`/challenge ${asTyped(name)} ${writeTerms(termsAmongFriends())}`, act);
  const terms = form(t("page-send-challenge"), send, gameSelect(), h(Options, null));
  return dialog(t("page-challenge-name", { name }), terms);
}
