// Pasted words become a new list of one's own.

import { t } from "../../locale.ts";
import { keptLists } from "../../net/own-lists.ts";
import { ask } from "../../net/session.ts";
import { inTurn } from "../../net/upload.ts";
import { refusalOf } from "../../state/line.ts";
import { guestLists } from "../../state/memory.ts";
import { state } from "../../state/store.ts";
import { OWN } from "../../state/terms.ts";
import { field } from "../../ui/controls.ts";
import { spaced } from "../../ui/text.ts";
import { choose } from "../options.ts";
import { useWordsField } from "./words-field.ts";

/** This leaves room for the number that tells two lists of one name apart. */
const LONGEST_NAME = 28;

export function useNewList(isForCodes = false) {
  const words = useWordsField({
    label: t(isForCodes ? "page-paste-codes" : "page-paste-words"),
    placeholder: isForCodes ? "" : `${t("page-example-word")}\n${t("page-example-clue")}`,
    chooseList: (fields) => chooseFreshList(String(fields.get("list-name") ?? "")),
    summary,
  });
  const naming = field(t("page-list-name"), {
    name: "list-name",
    maxLength: LONGEST_NAME,
    placeholder: today(),
  });

  /**
   * Makes the list. If `use` is refused, the list goes again, so that the words can be mended.
   * @param use is given the list's name, and gives the reason for a refusal
   */
  async function make(use: (list: string) => Promise<string>) {
    const outcome = await words.add();
    if (typeof outcome === "string") return outcome;
    const { name = "" } = outcome.keys;
    if (!state.registered) await keepCopy(name);
    const why = await use(name);
    if (why) await dropList(name);
    else words.clear();
    return why;
  }
  return { ...words, naming: words.hasWords && naming, make };
}

function summary({ added, clues, skipped }: Keys) {
  return spaced(
    t("page-words-taken", { added: Number(added), clues: Number(clues ?? 0) }),
    Number(skipped) > 0 && t("page-lines-left-out", { skipped: Number(skipped) }),
  );
}

/** The date on the maker's own calendar, which names a list that was given no name. */
function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Chooses a list that has no words yet, so that last week's are never mixed in. */
async function chooseFreshList(typed: string) {
  const wanted = OWN + (typed.trim().replace(/\s+/g, "-") || today());
  for (let number = 1; ; number++) {
    const reply = await ask(number === 1 ? `/list ${wanted}` : `/list ${wanted}-${number}`);
    const isKept = keptLists().some(({ name }) => name === reply.keys.name);
    if (reply.kind !== "OK" || (reply.keys.words === "0" && !isKept)) return reply;
  }
}

/** A list's entries, from the browser's copy or else from the server. */
export async function entriesOf(list: string): Promise<KeptList["entries"]> {
  const kept = keptLists().find(({ name }) => name === list);
  if (kept) return kept.entries;
  const { rows } = await inTurn(async () => {
    const reply = await ask(`/list ${list}`);
    return reply.kind === "OK" ? ask("/words") : reply;
  });
  return rows.map(({ word = "", clue = "" }) => ({ word, clue }));
}

async function keepCopy(name: string) {
  const entries = await entriesOf(name);
  if (entries.length > 0) guestLists.set([{ name, entries }, ...guestLists.get()]);
}

/** @returns the reason for a refusal */
export async function dropList(list: string) {
  const reply = await ask(`/drop ${list}`);
  // The browser may have had the only copy.
  if (reply.kind !== "OK" && reply.name !== "not-found") return refusalOf(reply);
  if (!state.registered) guestLists.set(guestLists.get().filter(({ name }) => name !== list));
  if (state.choice.list === list) choose({ list: "" });
  return "";
}
