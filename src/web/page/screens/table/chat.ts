import { t } from "../../locale.ts";
import { toggleMute } from "../../net/moves.ts";
import { ask } from "../../net/session.ts";
import { h, useLayoutEffect, useRef, useState } from "../../preact.js";
import { refusalOf } from "../../state/line.ts";
import { openDialog, state } from "../../state/store.ts";
import type { Said } from "../../state/table.ts";
import { Button, button, inlineForm } from "../../ui/controls.ts";
import { div, section } from "../../ui/layout.ts";

/** So many characters fit a line, in any script. */
const LONGEST = 165;
/** The latest speakers can be muted and reported from here. */
const MOST_SPEAKERS = 5;

export function Chat({ table: { chat, role } }: { table: Table }) {
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [chat.at(-1)]);

  /**
   * The field is emptied at once, for the next line. One that is refused comes back if it can.
   */
  async function say(text: string) {
    if (!text) return;
    const reply = await ask(`/say ${text}`);
    const why = refusalOf(reply);
    if (why && field.current) field.current.value ||= text;
    setProblem(reply.keys.heard === "no" ? t("page-unheard") : why);
  }

  const speakers = new Set(chat.map(({ from }) => from).reverse());
  const others = [...speakers].filter((name) => name !== state.name);
  return section(
    "card chat",
    h("h2", { id: "chat" }, t(role ? "page-chat" : "page-watchers-chat")),
    h(
      "div",
      { ref: log, class: "log", role: "log", tabIndex: 0, "aria-labelledby": "chat" },
      chat.map(saying),
    ),
    problem && h("p", { class: "muted", role: "alert" }, problem),
    inlineForm(
      t("page-send"),
      (text) => void say(text),
      h("input", {
        ref: field,
        id: "say",
        name: "text",
        dir: "auto",
        maxLength: LONGEST,
        autocomplete: "off",
        placeholder: t(role ? "page-say-something" : "page-players-cannot-hear"),
        "aria-label": t("page-chat-field"),
      }),
    ),
    others.length > 0 && div("mutes", others.slice(0, MOST_SPEAKERS).sort().map(defences)),
  );
}

export function saying({ n, from, text }: Said) {
  return h("p", { key: n }, h("b", null, from), " ", h("bdi", null, text));
}

function defences(name: string) {
  const mute = t(state.muted.has(name) ? "page-unmute-name" : "page-mute-name", { name });
  const report = () => openDialog(`report ${name}`);
  return h(
    "div",
    { key: name },
    h(Button, { class: "quiet small", act: () => toggleMute(name) }, mute),
    button(t("page-report"), report, "quiet small", t("page-report-name", { name })),
  );
}
