// Choosing a word list: one's own, or one that the admin has made.

import { gameNamed } from "../games/index.ts";
import { t } from "../locale.ts";
import { keptLists } from "../net/own-lists.ts";
import { state } from "../state/store.ts";
import { isOwnList, listTitle } from "../state/terms.ts";
import { select } from "../ui/controls.ts";
import { useQuery } from "../ui/query.ts";

/** The size of each list that a game can be played with, by its name. */
export function useLists(game: string | undefined, version?: number) {
  const stored = useQuery("/lists", { version: `${version} ${state.name}` })?.rows ?? [];
  const sizes = new Map(keptLists().map(({ name, entries }) => [name, entries.length]));
  for (const { name = "", words } of stored) {
    if (isOwnList(name) || !gameNamed(game).isCode) sizes.set(name, Number(words));
  }
  return sizes;
}

export function listSelect(
  label: string,
  sizes: Map<string, number>,
  chosen: string,
  onPick: (list: string) => void,
) {
  const labelOf = (list: string) =>
    list
      ? t("page-list-option", { name: listTitle(list), words: sizes.get(list) ?? 0 })
      : t("page-built-in-list");
  // A list that has gone stays in sight for as long as it is chosen.
  return select(label, chosen, onPick, [...new Set(["", ...sizes.keys(), chosen])], labelOf);
}
