// One's own lists: making one, reading one, and deleting one.

import { t } from "../../locale.ts";
import { h, useEffect, useState } from "../../preact.js";
import { closeDialog, notify, openDialog, state } from "../../state/store.ts";
import { isOwnList, listTitle } from "../../state/terms.ts";
import { button, form, iconButton } from "../../ui/controls.ts";
import { confirmation, dialog } from "../../ui/dialog.ts";
import { detailed, empty, list, listRow, section, subheading } from "../../ui/layout.ts";
import { useLists } from "../lists.ts";
import { dropList, entriesOf, useNewList } from "./new-list.ts";

export function MyLists() {
  const [version, setVersion] = useState(0);
  const refresh = () => setVersion((version) => version + 1);
  const lists = [...useLists(undefined, version)].filter(([name]) => isOwnList(name));
  const pasted = useNewList();
  const save = async () => (await pasted.make(async () => "")) || refresh();

  const [kind, about] = state.dialog.split(" ");
  const [name, size = 0] = lists.find(([name]) => name === about) ?? [];
  return section(
    "card made",
    subheading(t("page-lists")),
    list(lists.map(row), t("page-no-lists")),
    h(
      "details",
      null,
      h("summary", null, t("page-make-list")),
      form(t("page-save"), save, pasted.fields, pasted.naming),
    ),
    name && kind === "read" && dialog(listTitle(name), h(Entries, { name })),
    name && kind === "drop" && droppingDialog(name, size, refresh),
  );
}

function row([list, size]: [string, number]) {
  const name = listTitle(list);
  const read = () => openDialog(`read ${list}`);
  return listRow(
    list,
    h("b", null, name),
    t("page-word-count", { size }),
    button(t("page-read-list"), read, "quiet small", t("page-read-named-list", { name })),
    iconButton("close", t("page-drop-list", { name }), () => openDialog(`drop ${list}`)),
  );
}

function Entries({ name }: { name: string }) {
  const [entries, setEntries] = useState<KeptList["entries"]>();
  useEffect(() => {
    entriesOf(name).then(setEntries);
  }, [name]);
  if (!entries) return empty(t("page-loading"));
  const items = entries.map(({ word, clue }) => h("li", { dir: "auto" }, detailed(word, clue)));
  return h("ul", { class: "entries" }, items);
}

function droppingDialog(list: string, size: number, onDrop: () => void) {
  async function drop() {
    const why = await dropList(list);
    if (why) notify("refusal", why);
    closeDialog();
    onDrop();
  }
  const title = t("page-drop-list-title", { name: listTitle(list) });
  const cost = t("page-drop-list-cost", { size });
  return confirmation(title, cost, drop, t("page-drop-list-yes"), t("page-no"));
}
