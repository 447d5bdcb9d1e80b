// Announcements, and the bans and silences that are in force.

import { useState } from "preact/hooks";
import { ask, command } from "../../net/session.js";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.js";
import { set, state } from "../../state/store.js";
import { Button, Form, field, Pager } from "../../ui/controls.js";
import { loaded, useQuery } from "../../ui/query.js";
import { settle } from "../../ui/steady.js";
import { moment, words } from "../../ui/text.js";
import { LONGEST_TEXT } from "../report.js";

/** @import { Keys } from "../../state/line.js" */

const ROWS_A_PAGE = 20;

export function Order() {
  return [
    h(
      "section",
      { class: "card stack" },
      h(
        Form,
        {
          class: "inline",
          submit: "Announce",
          tone: "",
          act: async (read) => refusalOf(await ask(`/announce ${read("text")}`)),
        },
        field("Tell everyone", { name: "text", required: true, maxLength: LONGEST_TEXT }),
      ),
      h(
        Form,
        {
          class: "inline",
          submit: "Act on",
          tone: "",
          act: (read) => set({ dialog: `manage ${read("target").trim()}` }),
        },
        field("A name, address or network", {
          name: "target",
          required: true,
          pattern: "\\s*\\S+\\s*",
        }),
      ),
      h(
        "p",
        { class: "muted" },
        "Those who are here, and their addresses, are under ",
        h("a", { href: "#/players" }, "Players"),
        ".",
      ),
    ),
    h(InForce, { verb: "ban", title: "Bans" }),
    h(InForce, { verb: "silence", title: "Silences" }),
  ];
}

/** @param {{ verb: string, title: string }} props */
function InForce({ verb, title }) {
  const [page, onPage] = useState(1);
  const [lifts, setLifts] = useState(0);
  const list = useQuery(`/${verb}s ${page}`, { version: `${lifts} ${state.dialog}` });

  /** @param {Keys} row */
  function item({ name, target = name, until, reason }) {
    async function act() {
      await command(`/un${verb} ${target}`);
      settle();
      setLifts(lifts + 1);
    }
    const span = until ? `Until ${moment(until)}.` : "Until lifted.";
    return h(
      "li",
      { key: target },
      h("span", null, h("b", null, target), " ", h("small", null, words(span, reason))),
      h(Button, { class: "small", label: `Lift the ${verb} on ${target}`, act }, "Lift"),
    );
  }

  return h(
    "section",
    { class: "card" },
    h("h2", null, title),
    loaded(list, ({ rows }) =>
      rows.length > 0
        ? h("ul", { class: "list" }, rows.map(item))
        : h("p", { class: "muted" }, "None."),
    ),
    h(Pager, { page, onPage, hasMore: page * ROWS_A_PAGE < Number(list?.keys.total) }),
  );
}
