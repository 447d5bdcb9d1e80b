// Announcements, and the bans and silences that are in force.

import { rich, t } from "../../locale.js";
import { attempt } from "../../net/session.js";
import { h } from "../../preact.js";
import { openDialog, state } from "../../state/store.js";
import { button, promptForm } from "../../ui/controls.js";
import { card, link, list, listRow, muted, stackedCard, subheading } from "../../ui/layout.js";
import { usePages } from "../../ui/query.js";
import { moment, spaced } from "../../ui/text.js";
import { LONGEST_TEXT } from "../report.js";

const ROWS_A_PAGE = 20;

export function Order() {
  const announce = (/** @type {string} */ text) => attempt(`/announce ${text}`);
  const manage = (/** @type {string} */ target) => openDialog(`manage ${target}`);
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

/** @param {{ verb: "ban" | "silence" }} props */
function InForce({ verb }) {
  const version = state.dialog;
  const { paged, remove } = usePages(`/${verb}s`, { size: ROWS_A_PAGE, version });

  /** @param {Keys} row */
  function item({ name, target = name, until, reason }) {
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
