// A guest's tries at quizzes. The browser keeps the code of each, so that it has one try.

import { quizTries } from "./memory.ts";
import { state } from "./store.ts";

/** A code may be typed in any case, and without its hyphens. */
function plain(code = "") {
  return code.toLowerCase().replace(/[\s-]/g, "");
}

/** @param keys of a quiz's table */
export function keepQuizTry({ code, resume }: Keys) {
  state.terms = { quiz: resume };
  // An account's try must not pass to the next guest at a shared computer.
  if (!state.registered) quizTries.set({ ...quizTries.get(), [plain(code)]: resume });
}

/** The code of this browser's try at a quiz, if it has one. */
export function keptQuizTry(code: string) {
  return state.registered ? undefined : new Map(Object.entries(quizTries.get())).get(plain(code));
}

export function isAtQuiz(code: string) {
  const keys = state.table?.keys;
  return !!keys?.quiz && [keys.code, keys.resume].map(plain).includes(plain(code));
}
