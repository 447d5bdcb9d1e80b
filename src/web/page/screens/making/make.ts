// Making a quiz, which a puzzle is too.

import { t } from "../../locale.ts";
import { rename } from "../../net/account.ts";
import { act } from "../../net/session.ts";
import { refusalOf } from "../../state/line.ts";
import { chosenName, madeQuizzes } from "../../state/memory.ts";
import { notify, state } from "../../state/store.ts";
import { writeTerms } from "../../state/terms.ts";
import { field } from "../../ui/controls.ts";
import { link, muted } from "../../ui/layout.ts";
import { spaced } from "../../ui/text.ts";

/** Hangman takes any word or phrase as it stands, so a maker who chooses no game loses none. */
export const USUAL_GAME = "hangman";

/**
 * Makes it, and shows the screen with its link.
 * @param secret a puzzle's, with its clue
 * @returns the reason for a refusal
 */
export async function makeQuiz(terms: Keys, secret = "") {
  const reply = await act(spaced("/quiz", writeTerms(terms), secret && `secret=${secret}`));
  if (reply.kind !== "OK") return refusalOf(reply) || t("page-reply-lost");
  const { key, code, game, rounds, skipped } = reply.keys;
  const made = String(Math.floor(Date.now() / 1000));
  // The server lists an account's quizzes, whose keys must not stay on a shared computer.
  if (!state.registered) {
    madeQuizzes.set([{ key, code, game, rounds, made, list: terms.list }, ...madeQuizzes.get()]);
  }
  if (Number(skipped) > 0) notify("quiz", t("page-entries-skipped", { skipped: Number(skipped) }));
  location.assign(`#results=${key}`);
  return "";
}

/** A guest who has no name may give one, or the players would read only a guest's number. */
export function makerField() {
  const isNamed = state.registered || chosenName.get() !== "";
  const attributes = { name: "maker", maxLength: 64, autocomplete: "nickname" } as const;
  return !isNamed && field(t("page-maker-field"), attributes);
}

/** @returns the reason for a refusal */
export async function nameMaker(read: Read) {
  const name = read("maker").trim();
  return name && rename(name);
}

export function linkToMine() {
  return muted(link("#/mine", t("page-mine")));
}
