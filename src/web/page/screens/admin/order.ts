// Announcements, and the bans and silences that are in force.

import { rich, t } from "../../locale.ts";
import { attempt } from "../../net/session.ts";
import { h } from "../../preact.js";
import { openDialog, state } from "../../state/store.ts";
import { button, promptForm } from "../../ui/controls.ts";
import { card, link, list, listRow, muted, stackedCard, subheading } from "../../ui/layout.ts";
import { usePages } from "../../ui/query.ts";
import { moment, spaced } from "../../ui/text.ts";
import { LONGEST_TEXT } from "../report.ts";

const ROWS_A_PAGE = 20;

export function Order() {
  const announce = (text: string) => attempt(`/announce ${text}`);
  const manage = (target: string) => openDialog(`manage ${target}`);
  return [
    stackedCard(
      promptForm(t("page-announce-field"), t("page-announce"), announce, {
        maxLength: LONGEST_TEXT,
      }),
      promptForm(t("page-target-field"), t("page-act-on"), manage, { pattern: "\\s*\\S+\\s*" }),
      muted(rich("page-see-players", { link: (text) => link("#/players", text) })),
    ),
    h(InForce, { verb: "ban" }),
    h(InForce, { verb: "silence" }),
  ];
}

function InForce({ verb }: { verb: "ban" | "silence" }) {
  const version = state.dialog;
  const { paged, remove } = usePages(`/${verb}s`, { size: ROWS_A_PAGE, version });

  function item({ name, target = name, until, reason }: Keys) {
    const act = () => remove(`/un${verb} ${target}`);
    const end = until ? t("page-until", { time: moment(until) }) : t("page-until-lifted");
    const lift = button(t("page-lift"), act, "small", t(`page-lift-${verb}`, { target }));
    return listRow(target, h("b", null, target), spaced(end, reason), lift);
  }

  return card(
    subheading(t(`page-${verb}s`)),
    paged((rows) => (rows.length > 0 ? list(rows.map(item)) : muted(t("page-none-in-force")))),
  );
}
