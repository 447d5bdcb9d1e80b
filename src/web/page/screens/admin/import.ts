// Adding pasted words, or a file of them, to the list that the admin has chosen.

import { t } from "../../locale.ts";
import { ask } from "../../net/session.ts";
import { form } from "../../ui/controls.ts";
import { card, subheading } from "../../ui/layout.ts";
import { useWordsField } from "../making/words-field.ts";

interface ImportProps {
  /** Its name as typed; empty for the ladder's own words. */
  list: string;
  /** Is given the list's name as the server spells it. */
  onImport: (list: string) => void;
}

export function Import({ list, onImport }: ImportProps) {
  const words = useWordsField({
    label: t("page-paste-field"),
    chooseList: () => ask(`/list ${list}`),
    version: list,
    summary,
  });
  async function add() {
    const outcome = await words.add();
    if (typeof outcome === "string") return outcome;
    words.clear();
    return onImport(outcome.keys.name ?? "");
  }
  return card(subheading(t("page-add-words")), form(t("page-add-them"), add, words.fields));
}

function summary(keys: Keys) {
  const added = Number(keys.added);
  return keys.preview
    ? t("page-import-preview", { added, list: keys.name || t("page-ladder-words") })
    : t("page-imported", { added, skipped: Number(keys.skipped ?? 0) });
}
