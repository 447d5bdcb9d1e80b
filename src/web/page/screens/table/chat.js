import { t } from "../../locale.js";
import { toggleMute } from "../../net/moves.js";
import { ask } from "../../net/session.js";
import { h, useLayoutEffect, useRef, useState } from "../../preact.js";
import { refusalOf } from "../../state/line.js";
import { openDialog, state } from "../../state/store.js";
import { Button, button, inlineForm } from "../../ui/controls.js";
import { div, section } from "../../ui/layout.js";

/** @import { Said } from "../../state/table.js" */

/** So many characters fit a line, in any script. */
const LONGEST = 165;
/** The latest speakers can be muted and reported from here. */
const MOST_SPEAKERS = 5;

/** @param {{ table: Table }} props */
export function Chat({ table: { chat, role } }) {
  /** @type {RefObject<HTMLDivElement | null>} */
  const log = useRef(null);
  /** @type {RefObject<HTMLInputElement | null>} */
  const field = useRef(null);
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [chat.at(-1)]);

  /**
   * The field is emptied at once, for the next line. One that is refused comes back if it can.
   * @param {string} text
   */
  async function say(text) {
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

/** @param {Said} said */
export function saying({ n, from, text }) {
  return h("p", { key: n }, h("b", null, from), " ", h("bdi", null, text));
}

/** @param {string} name */
function defences(name) {
  const mute = t(state.muted.has(name) ? "page-unmute-name" : "page-mute-name", { name });
  const report = () => openDialog(`report ${name}`);
  return h(
    "div",
    { key: name },
    h(Button, { class: "quiet small", act: () => toggleMute(name) }, mute),
    button(t("page-report"), report, "quiet small", t("page-report-name", { name })),
  );
}
