// A stored round, guess by guess.

import { useState } from "preact/hooks";
import { gameNamed } from "../games/index.js";
import { h } from "../preact.js";
import { Button, heading } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { unseen } from "../ui/pieces.js";
import { loaded, useQuery } from "../ui/query.js";
import { capital } from "../ui/text.js";
import { describePlayers, describeResult } from "./profile.js";

/** @import { Message } from "../state/line.js" */

/** @param {{ argument: string }} props */
export function Replay({ argument: id }) {
  const replay = useQuery(`/replay ${id}`);
  return h(
    "div",
    { class: "sheet" },
    heading(replay?.keys.game ? `A round of ${gameNamed(replay.keys.game).title}` : "A past round"),
    loaded(replay, (stored) => h(Steps, { stored })),
  );
}

/** @param {{ stored: Message }} props */
function Steps({ stored: { keys, rows } }) {
  const [step, setStep] = useState(rows.length);
  const game = gameNamed(keys.game);
  const { secret = "" } = keys;
  const marks = game.split(secret);
  const opening = {
    length: String(marks.length),
    mask: marks.map((mark) => (/\p{L}/u.test(mark) ? "_" : mark)).join(""),
    // A lenient figure starts with the table.
    lenient: rows.some(({ figure }) => figure?.includes("┳")) ? "yes" : undefined,
  };
  const turns = rows.slice(0, step);
  const ending = step === rows.length ? keys : null;
  const turn = turns.at(-1);

  return h(
    "section",
    { class: "card stack replay" },
    h(
      "p",
      null,
      h("b", null, `${capital(describeResult(keys))}. `),
      secret && `The ${game.noun} was ${secret}.`,
      h("small", null, describePlayers(keys)),
    ),
    h(
      "div",
      { class: "inline" },
      h(
        Button,
        { label: "Previous guess", off: step === 0, act: () => setStep(step - 1) },
        icon("back"),
      ),
      h("input", {
        type: "range",
        min: 0,
        max: rows.length,
        value: step,
        "aria-label": "Guesses shown",
        onInput: ({ currentTarget }) => setStep(currentTarget.valueAsNumber),
      }),
      h(Button, { label: "Next guess", off: !!ending, act: () => setStep(step + 1) }, icon("next")),
    ),
    h("p", { role: "status" }, unseen(turn && game.describe(turn))),
    h("div", { class: "board" }, game.board({ keys: opening, turns, ending, secret }, null)),
    rows.length < Number(keys.guesses) &&
      h("p", { class: "muted" }, `Only ${rows.length} of the guesses were kept.`),
  );
}
