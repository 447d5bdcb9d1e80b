import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, command } from "../../net/session.js";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.js";
import { set, state } from "../../state/store.js";
import { Button, Form } from "../../ui/controls.js";

/** @import { Said, Table } from "../../state/table.js" */
/** @import { RefObject } from "../../preact.js" */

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
    setProblem(reply.keys.heard === "no" ? "Nobody was here to read that." : why);
  }

  const speakers = new Set(chat.map(({ from }) => from).reverse());
  const others = [...speakers].filter((name) => name !== state.name);
  return h(
    "section",
    { class: "card chat" },
    h("h2", { id: "chat" }, role ? "Chat" : "Watchers’ chat"),
    h(
      "div",
      { ref: log, class: "log", role: "log", tabIndex: 0, "aria-labelledby": "chat" },
      chat.map(saying),
    ),
    problem && h("p", { class: "muted", role: "alert" }, problem),
    h(
      Form,
      { class: "inline", submit: "Send", tone: "", act: (read) => void say(read("text").trim()) },
      h("input", {
        ref: field,
        id: "say",
        name: "text",
        dir: "auto",
        maxLength: LONGEST,
        autocomplete: "off",
        placeholder: role ? "Say something" : "Players cannot hear",
        "aria-label": "Chat message",
      }),
    ),
    others.length > 0 &&
      h("div", { class: "mutes" }, others.slice(0, MOST_SPEAKERS).sort().map(defences)),
  );
}

/** @param {Said} said */
export function saying({ n, from, text }) {
  return h("p", { key: n }, h("b", null, from), " ", h("bdi", null, text));
}

/** @param {string} name */
function defences(name) {
  const verb = state.muted.has(name) ? "Unmute" : "Mute";
  const mute = () => command(`/${verb.toLowerCase()} ${name}`);
  const report = () => set({ dialog: `report ${name}` });
  return h(
    "div",
    { key: name },
    h(Button, { class: "quiet small", act: mute }, `${verb} ${name}`),
    h(Button, { class: "quiet small", label: `Report ${name}`, act: report }, "Report"),
  );
}
