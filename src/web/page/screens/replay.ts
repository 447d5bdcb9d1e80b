// A stored round, guess by guess.

import { gameNamed, titleOf } from "../games/index.ts";
import { t } from "../locale.ts";
import { h, useState } from "../preact.js";
import { arrow } from "../ui/controls.ts";
import { div, heading, inline, muted, section, sheet, unseen } from "../ui/layout.ts";
import { loaded, useQuery } from "../ui/query.ts";
import { describePlayers } from "./profile.ts";

export function Replay({ argument: id }: { argument: string }) {
  const replay = useQuery(`/replay ${id}`);
  const game = replay?.keys.game;
  return sheet(
    heading(game ? t("page-round-of-game", { game: titleOf(game) }) : t("page-some-round")),
    loaded(replay, (stored) => h(Steps, { stored })),
  );
}

function Steps({ stored: { keys, rows } }: { stored: Message }) {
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
  const result = t("page-replay-result", { result: keys.result, count: Number(keys.guesses) });
  const told = secret && t("page-noun-was", { noun: game.noun, secret });

  return section(
    "card stack replay",
    h("p", null, h("b", null, result), " ", told, h("small", null, describePlayers(keys))),
    inline(
      arrow("back", t("page-previous-guess"), step === 0, () => setStep(step - 1)),
      h("input", {
        type: "range",
        min: 0,
        max: rows.length,
        value: step,
        "aria-label": t("page-guesses-shown"),
        onInput: ({ currentTarget }) => setStep(currentTarget.valueAsNumber),
      }),
      arrow("next", t("page-next-guess"), !!ending, () => setStep(step + 1)),
    ),
    h("p", { role: "status" }, unseen(turn && game.describe(turn))),
    div("board", game.board({ keys: opening, turns, ending, secret }, null)),
    rows.length < Number(keys.guesses) && muted(t("page-guesses-kept", { count: rows.length })),
  );
}
