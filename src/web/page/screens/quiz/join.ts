// Where a quiz's link leads: what it is, a name, and in.

import { titleOf } from "../../games/index.ts";
import { rich, t } from "../../locale.ts";
import { act, sitDown } from "../../net/session.ts";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.ts";
import { chosenName, partyName } from "../../state/memory.ts";
import { keptQuizTry } from "../../state/quiz.ts";
import { state } from "../../state/store.ts";
import { form } from "../../ui/controls.ts";
import { card, heading, link, muted, pulse, slimSheet } from "../../ui/layout.ts";
import { useQuery } from "../../ui/query.ts";
import { nameField } from "../account.ts";

export function QuizJoin({ argument: linked }: { argument: string }) {
  const code = keptQuizTry(linked) ?? linked;
  const reply = useQuery(`/tables room=${code}`, { version: state.registered });
  if (!reply) return pulse();
  if (!reply.keys.quiz) {
    const isWrong = reply.kind === "OK" || reply.name === "not-found";
    const why = isWrong ? t("page-no-such-quiz", { code: linked }) : refusalOf(reply);
    return slimSheet(
      heading(t("page-quiz")),
      card(h("p", { role: "alert" }, why)),
      muted(link("#/", t("page-lobby"))),
    );
  }

  async function join(read: Read, fields: HTMLFormElement) {
    const name = read("name").trim();
    // Another tab may have begun since this screen was drawn.
    const kept = keptQuizTry(linked);
    const reply = await sitDown(kept ? `/join ${kept}` : `/join ${linked} ${name}`, act);
    if (name && reply.kind === "OK") partyName.set(name);
    const field = fields.querySelector("input");
    if (field && reply.keys.offer) field.value = reply.keys.offer;
    return refusalOf(reply);
  }
  const { game, maker, name: known } = reply.keys;
  const rounds = Number(reply.keys.rounds);
  const name = known ?? (state.registered ? state.name : "");
  const who = name
    ? h("p", null, rich("page-play-as", { name }))
    : nameField("nickname", chosenName.get() || partyName.get());
  return slimSheet(
    heading(t("page-quiz-from", { rounds, maker })),
    muted(t("page-about-quiz", { rounds, game: titleOf(game) })),
    card(form(t("page-play"), join, who)),
  );
}
