// The word lists.

import { useState } from "preact/hooks";
import { ask, command } from "../../net/session.js";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.js";
import { set, state } from "../../state/store.js";
import { Button, Dialog, Form, field, select } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { loaded, useQuery } from "../../ui/query.js";
import { settle } from "../../ui/steady.js";
import { count } from "../../ui/text.js";
import { Import } from "./import.js";

/** A longer list is not fetched. */
const SHOWN_WORDS = 300;

export function Lists() {
  const [name, setName] = useState("");
  const [version, setVersion] = useState(0);
  const refresh = () => setVersion((version) => version + 1);
  const stored = useQuery("/lists", { version })?.rows.map(({ name = "" }) => name) ?? [];
  // This also points the admin's other commands at the list.
  const list = useQuery(`/list ${name}`, { version });
  const names = [...new Set([...stored, name])].filter(Boolean);

  /** @param {string} wanted */
  async function create(wanted) {
    const reply = await ask(`/list ${wanted}`);
    if (reply.kind === "OK") setName(reply.keys.name ?? "");
    return refusalOf(reply);
  }
  async function drop() {
    await command(`/drop ${name}`);
    set({ dialog: "" });
    setName("");
    refresh();
  }

  return h(
    "div",
    { class: "stack" },
    h(
      "section",
      { class: "card pair wrapping" },
      select(
        "List",
        name,
        [
          { value: "", label: "The ladder’s own words" },
          ...names.map((name) => ({ value: name, label: name })),
        ],
        setName,
      ),
      h(
        Form,
        { class: "inline", submit: "Create", tone: "", act: (read) => create(read("name").trim()) },
        field("A new list", { name: "name", required: true, maxLength: 32, placeholder: "week-3" }),
      ),
    ),
    loaded(list, ({ keys }) => [
      h(Import, { key: name, onImport: refresh }),
      h(Words, { key: `words ${name}`, size: Number(keys.words), version, onRemove: refresh }),
      stored.includes(name) &&
        h(Button, { class: "quiet", act: () => set({ dialog: "drop" }) }, `Delete “${name}”`),
    ]),
    state.dialog === "drop" &&
      h(
        Dialog,
        { title: `Delete “${name}”?`, onClose: () => set({ dialog: "" }) },
        h("p", { class: "muted" }, `Its ${count(list?.keys.words, "word")} will go for good.`),
        h(
          "div",
          { class: "actions" },
          h(Button, { class: "danger", act: drop }, "Delete the list"),
        ),
      ),
  );
}

/** @param {{ size: number, version: number, onRemove: () => void }} props */
function Words({ size, version, onRemove }) {
  /** @param {string} word */
  async function remove(word) {
    const reply = await ask(`/remove ${word}`);
    // The next word moves up under the finger.
    settle();
    onRemove();
    return reply.name === "not-found" ? "That word is not in the list." : refusalOf(reply);
  }
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, count(size, "word")),
    size > SHOWN_WORDS
      ? h(
          Form,
          { class: "inline", submit: "Remove", tone: "", act: (read) => remove(read("word")) },
          field("Too many to show. Take one out:", { name: "word", required: true }),
        )
      : size > 0 && h(Chips, { version, remove }),
  );
}

/** @param {{ version: number, remove: (word: string) => unknown }} props */
function Chips({ version, remove }) {
  return loaded(useQuery("/words", { version }), ({ rows }) =>
    h(
      "ul",
      { class: "chips" },
      rows.map(({ word = "" }) =>
        h(
          "li",
          { key: word },
          h("bdi", null, word),
          h(
            Button,
            { class: "quiet small", label: `Remove ${word}`, act: () => remove(word) },
            icon("close"),
          ),
        ),
      ),
    ),
  );
}
