// What a maker has made: their quizzes and their lists.

import { t } from "../../locale.ts";
import { h } from "../../preact.js";
import { state } from "../../state/store.ts";
import { heading, muted, slimSheet } from "../../ui/layout.ts";
import { MyLists } from "./my-lists.ts";
import { MyQuizzes } from "./my-quizzes.ts";

export function Mine() {
  return slimSheet(
    heading(t("page-mine")),
    !state.registered && muted(t("page-kept-in-browser")),
    h(MyQuizzes, { key: state.name }),
    h(MyLists, null),
  );
}
