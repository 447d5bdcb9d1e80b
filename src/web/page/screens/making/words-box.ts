// Where the secrets of a party or a quiz come from: pasted words, a list, or the built-in words.

import { gameNamed } from "../../games/index.ts";
import { t } from "../../locale.ts";
import { checkbox } from "../../ui/controls.ts";
import { listSelect, useLists } from "../lists.ts";
import { useNewList } from "./new-list.ts";

/** @param terms with the game, and the list that is chosen for when nothing is pasted */
export function useWordsBox(terms: Keys, onChoose: (changes: Keys) => void) {
  const pasted = useNewList(gameNamed(terms.game).isCode);
  const lists = useLists(terms.game);
  const { list = "" } = terms;
  const pick = (list: string) => onChoose({ list });
  const mayHaveClues = pasted.hasWords ? pasted.hasClues : list !== "";
  const fields = [
    pasted.fields,
    !pasted.hasWords && listSelect(t("page-or-use-list"), lists, list, pick),
    mayHaveClues &&
      checkbox(t("page-option-clues"), t("page-option-clues-detail"), {
        name: "clues",
        defaultChecked: true,
      }),
  ];

  /**
   * @param open is given the options that name the words, and gives the reason for a refusal
   * @returns that reason, or the words' own
   */
  function withWords(read: Read, open: (words: Keys) => Promise<string>) {
    // A quick maker sends the form before the words, and so the box for their clues, are shown.
    const clues = mayHaveClues ? read("clues") && "yes" : "yes";
    if (pasted.hasWords) return pasted.make((list) => open({ list, clues }));
    return open({ list, clues: list && clues });
  }
  return { fields, naming: pasted.naming, withWords };
}
