import { useState } from "preact/hooks";
import { command } from "../../net/session.js";
import { h } from "../../preact.js";
import { set, state } from "../../state/store.js";
import { Button, Pager } from "../../ui/controls.js";
import { loaded, useQuery } from "../../ui/query.js";
import { settle } from "../../ui/steady.js";
import { moment } from "../../ui/text.js";

/** @import { Keys } from "../../state/line.js" */

const REPORTS_A_PAGE = 10;

export function Reports() {
  const [page, onPage] = useState(1);
  const [dismissed, setDismissed] = useState("");
  const latest = state.notices.get("report")?.text;
  const reports = useQuery(`/reports ${page}`, { version: `${dismissed} ${latest}` });

  /** @param {Keys} report */
  function card({ id = "", from, name, text, chat, made, address }) {
    async function dismiss() {
      await command(`/dismiss ${id}`);
      settle();
      setDismissed(id);
    }
    const manage = (/** @type {string | undefined} */ target) =>
      target &&
      h(
        Button,
        { class: "small", act: () => set({ dialog: `manage ${target}` }) },
        `Act on ${target}`,
      );
    return h(
      "section",
      { key: id, class: "card stack report" },
      h("h2", null, `${from} reports ${name} `, h("small", null, moment(made))),
      h("p", { dir: "auto" }, text),
      chat && h("p", { class: "muted" }, `${name} said: `, h("bdi", null, chat)),
      h(
        "div",
        { class: "inline" },
        manage(name),
        manage(address),
        h(Button, { class: "quiet small", label: `Dismiss report ${id}`, act: dismiss }, "Dismiss"),
      ),
    );
  }

  return [
    loaded(reports, ({ rows }) =>
      rows.length > 0 ? rows.map(card) : h("p", { class: "card muted" }, "No reports."),
    ),
    h(Pager, { page, onPage, hasMore: page * REPORTS_A_PAGE < Number(reports?.keys.total) }),
  ];
}
