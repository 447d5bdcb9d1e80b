// The first step of sending a puzzle: its secret.

import { GAME_NAMES, gameNamed, titleOf } from "../../games/index.ts";
import { t } from "../../locale.ts";
import { useState } from "../../preact.js";
import { field, form, select } from "../../ui/controls.ts";
import { card, heading, muted, slimSheet } from "../../ui/layout.ts";
import { linkToMine, makeQuiz, makerField, nameMaker, USUAL_GAME } from "./make.ts";

const LONGEST_CLUE = 200;

export function Puzzle() {
  const [game, setGame] = useState<Game["name"]>(USUAL_GAME);
  async function send(read: Read) {
    const [secret, clue] = [read("secret").trim(), read("clue").trim()];
    // The sign parts a secret from its clue, so all that followed it would be given away.
    if (secret.includes("=")) return t("page-secret-has-sign");
    const entry = clue ? `${secret} = ${clue}` : secret;
    return (await nameMaker(read)) || makeQuiz({ game, clues: clue && "yes" }, entry);
  }
  const fields = [
    field(t("page-secret-field", { noun: gameNamed(game).noun }), {
      name: "secret",
      dir: "auto",
      required: true,
      pattern: ".*\\S.*",
      placeholder: game === "mastermind" ? "R O Y G B V" : "",
    }),
    field(t("page-clue-field"), { name: "clue", dir: "auto", maxLength: LONGEST_CLUE }),
    select(t("page-game"), game, setGame, GAME_NAMES, titleOf),
    makerField(),
  ];
  return slimSheet(
    heading(t("page-send-puzzle")),
    card(form(t("page-get-link"), send, fields)),
    muted(t("page-about-puzzles")),
    linkToMine(),
  );
}
