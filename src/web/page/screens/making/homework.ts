// Setting homework: the words, the game, and the options that few need.

import { GAME_NAMES, titleOf } from "../../games/index.ts";
import { t } from "../../locale.ts";
import { h, useState } from "../../preact.js";
import { checkbox, field, form, select } from "../../ui/controls.ts";
import { card, div, heading, muted, slimSheet, stack } from "../../ui/layout.ts";
import { fitGame, Options, switchTo } from "../options.ts";
import { linkToMine, makeQuiz, makerField, nameMaker, USUAL_GAME } from "./make.ts";
import { useWordsBox } from "./words-box.ts";

const MOST_ROUNDS = 10_000;
const DAYS = { usual: "30", most: 3650 };

export function Homework() {
  // The lobby's options are not used, since here they would apply out of sight.
  const [chosen, setChosen] = useState<Keys>({ game: USUAL_GAME });
  const onChoose = (changes: Keys) => setChosen((chosen) => ({ ...chosen, ...changes }));
  const terms = fitGame(chosen);
  const words = useWordsBox(terms, onChoose);

  async function send(read: Read) {
    const options = {
      rounds: read("rounds"),
      days: read("days"),
      seed: read("seed"),
      hints: read("hints") && "yes",
      roster: read("roster") && "yes",
      reveal: read("conceal") && "no",
    };
    const make = (words: Keys) => makeQuiz({ ...terms, ...options, ...words });
    return (await nameMaker(read)) || words.withWords(read, make);
  }
  const number = (label: string, name: string, max: number, placeholder: string) =>
    field(label, { type: "number", name, min: 1, max, placeholder });
  const rare = stack(
    words.naming,
    div(
      "pair",
      number(t("page-rounds"), "rounds", MOST_ROUNDS, t("page-usual")),
      number(t("page-days-open"), "days", DAYS.most, DAYS.usual),
    ),
    h("small", null, t("page-quiz-rounds-detail")),
    checkbox(t("page-allow-hints"), "", { name: "hints" }),
    checkbox(t("page-conceal"), t("page-conceal-detail"), { name: "conceal" }),
    checkbox(t("page-roster"), t("page-roster-detail"), { name: "roster" }),
    h(Options, { isForParty: true, terms, onChoose }),
    field(t("page-seed-field"), { name: "seed", maxLength: 64 }),
  );
  const pickGame = (game: string) => onChoose(switchTo(game, chosen));
  const fields = [
    words.fields,
    select(t("page-game"), terms.game ?? "", pickGame, GAME_NAMES, titleOf),
    makerField(),
    h("details", null, h("summary", null, t("page-more-options")), rare),
  ];
  return slimSheet(
    heading(t("page-set-homework")),
    card(form(t("page-get-link"), send, fields)),
    muted(t("page-about-homework")),
    linkToMine(),
  );
}
