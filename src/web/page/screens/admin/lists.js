// The word lists.

import { t } from "../../locale.js";
import { ask, command } from "../../net/session.js";
import { h, useState } from "../../preact.js";
import { refusalOf } from "../../state/line.js";
import { closeDialog, openDialog, state } from "../../state/store.js";
import { button, iconButton, promptForm, select } from "../../ui/controls.js";
import { confirmation } from "../../ui/dialog.js";
import { section, stack, stackedCard, subheading } from "../../ui/layout.js";
import { loaded, useQuery } from "../../ui/query.js";
import { settle } from "../../ui/steady.js";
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
  const names = [...new Set(["", ...stored, name])];

  /** @param {string} wanted */
  async function create(wanted) {
    const reply = await ask(`/list ${wanted}`);
    if (reply.kind === "OK") setName(reply.keys.name ?? "");
    return refusalOf(reply);
  }
  async function drop() {
    await command(`/drop ${name}`);
    closeDialog();
    setName("");
    refresh();
  }

  const size = Number(list?.keys.words);
  const naming = { maxLength: 32, placeholder: t("page-list-example") };
  const [title, cost] = [t("page-drop-list-title", { name }), t("page-drop-list-cost", { size })];
  return stack(
    section(
      "card pair wrapping",
      select(t("page-list"), name, setName, names, (name) => name || t("page-ladder-words")),
      promptForm(t("page-new-list"), t("page-create"), create, naming),
    ),
    loaded(list, () => [
      h(Import, { key: name, onImport: refresh }),
      h(Words, { key: `words ${name}`, size, version, onRemove: refresh }),
      stored.includes(name) &&
        button(t("page-drop-list", { name }), () => openDialog("drop"), "quiet"),
    ]),
    state.dialog === "drop" && confirmation(title, cost, drop, t("page-drop-list-yes")),
  );
}

/** @param {{ size: number, version: number, onRemove: () => void }} props */
function Words({ size, version, onRemove }) {
  const words = useQuery(size > 0 && size <= SHOWN_WORDS ? "/words" : "", { version });
  /** @param {string} word */
  async function remove(word) {
    const reply = await ask(`/remove ${word}`);
    // The next word moves up under the finger.
    settle();
    onRemove();
    return reply.name === "not-found" ? t("page-word-not-listed") : refusalOf(reply);
  }
  /** @param {Keys} row */
  function chip({ word = "" }) {
    const cross = iconButton("close", t("page-remove-word", { word }), () => remove(word));
    return h("li", { key: word }, h("bdi", null, word), cross);
  }
  return stackedCard(
    subheading(t("page-word-count", { size })),
    size > SHOWN_WORDS
      ? promptForm(t("page-remove-word-field"), t("page-remove"), remove)
      : size > 0 && loaded(words, ({ rows }) => h("ul", { class: "chips" }, rows.map(chip))),
  );
}
