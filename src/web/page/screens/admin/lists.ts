// The word lists.

import { languageName, t } from "../../locale.ts";
import { ask, command } from "../../net/session.ts";
import { h, useState } from "../../preact.js";
import { refusalOf } from "../../state/line.ts";
import { closeDialog, openDialog, state } from "../../state/store.ts";
import { button, field, iconButton, promptForm, select } from "../../ui/controls.ts";
import { confirmation } from "../../ui/dialog.ts";
import { section, stack, stackedCard, subheading } from "../../ui/layout.ts";
import { loaded, useQuery } from "../../ui/query.ts";
import { settle } from "../../ui/steady.ts";
import { Import } from "./import.ts";

/** A longer list is not fetched. */
const SHOWN_WORDS = 300;

export function Lists() {
  const [chosen, setChosen] = useState("");
  /** A new list's name, as far as it is typed. Its first words make it. */
  const [typed, setTyped] = useState("");
  const [version, setVersion] = useState(0);
  const refresh = () => setVersion((version) => version + 1);
  const stored = useQuery("/lists", { version })?.rows.map(({ name = "" }) => name) ?? [];
  // This also points the admin's other commands at the list.
  const list = useQuery(`/list ${typed.trim() || chosen}`, { version });
  const name = list?.keys.name ?? "";

  function choose(name: string) {
    setChosen(name);
    setTyped("");
    refresh();
  }

  const known = useQuery("/lang")?.keys.alphabets?.split(",") ?? [];
  const languages = list?.keys.lang ? known : ["", ...known];
  const setLanguage = (code: string) => command(`/list ${name} lang=${code}`).then(refresh);

  async function drop() {
    await command(`/drop ${name}`);
    closeDialog();
    choose("");
  }

  const size = Number(list?.keys.words);
  const naming = field(t("page-new-list"), {
    maxLength: 32,
    placeholder: t("page-list-example"),
    value: typed,
    onInput: ({ currentTarget }) => setTyped(currentTarget.value),
  });
  const labelOf = (name: string) => name || t("page-ladder-words");
  const [title, cost] = [t("page-drop-list-title", { name }), t("page-drop-list-cost", { size })];
  return stack(
    section(
      "card pair wrapping",
      select(t("page-list"), chosen, choose, [...new Set(["", ...stored, chosen])], labelOf),
      naming,
    ),
    h(Import, { list: typed.trim() || chosen, onImport: choose }),
    loaded(list, () => [
      h(Words, { key: `words ${name}`, size, version, onRemove: refresh }),
      stored.includes(name) &&
        select(t("page-words-language"), list?.keys.lang ?? "", setLanguage, languages, (code) =>
          code ? languageName(code) : t("page-usual"),
        ),
      stored.includes(name) &&
        button(t("page-drop-list", { name }), () => openDialog("drop"), "quiet"),
    ]),
    state.dialog === "drop" && confirmation(title, cost, drop, t("page-drop-list-yes")),
  );
}

function Words({
  size,
  version,
  onRemove,
}: {
  size: number;
  version: number;
  onRemove: () => void;
}) {
  const words = useQuery(size > 0 && size <= SHOWN_WORDS ? "/words" : "", { version });
  async function remove(word: string) {
    const reply = await ask(`/remove ${word}`);
    // The next word moves up under the finger.
    settle();
    onRemove();
    return reply.name === "not-found" ? t("page-word-not-listed") : refusalOf(reply);
  }
  function chip({ word = "" }: Keys) {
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
