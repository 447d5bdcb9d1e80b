// The card on which a round is played. Each part keeps its size, so that no key moves.

import { gameNamed, titleOf } from "../../games/index.ts";
import { rich, t } from "../../locale.ts";
import { h, useLayoutEffect, useRef } from "../../preact.js";
import { state } from "../../state/store.ts";
import { isMyMove, phaseOf } from "../../state/table.ts";
import { Countdown } from "../../ui/countdown.ts";
import { Dialog } from "../../ui/dialog.ts";
import { card, div, heading, muted, pulse, subheading, unseen } from "../../ui/layout.ts";
import { repeat } from "../../ui/pieces.ts";
import { spaced } from "../../ui/text.ts";
import { Chat } from "./chat.ts";
import { draftRow, isRow, submitDraft } from "./entry.ts";
import { Review } from "./review.ts";

/** A card's parts, from the top down. */
interface Parts {
  seats: Children;
  headline: [string, string];
  /** Whether the setter's own secret is hidden. */
  isMasked?: boolean;
  note: string;
  dock: Children;
  actions: Children;
}

export function playCard(
  table: Table,
  { seats, headline, isMasked = false, note, dock, actions }: Parts,
) {
  const turn = table.turns.at(-1);
  const away = [...table.away.keys()].map((name) => t("page-is-away", { name }));
  return h(
    "form",
    {
      class: "card play",
      onSubmit(event) {
        event.preventDefault();
        submitDraft();
      },
    },
    seats,
    statusBar(table, headline),
    h(Board, { table, isMasked }),
    h(
      "p",
      { class: spaced("note", table.remark?.kind === "ERR" && "error"), role: "status" },
      unseen(turn && gameNamed(table.keys.game).describe(turn)),
      " ",
      h("span", null, note || spaced(...away)),
    ),
    div("dock stack", dock),
    actions,
  );
}

export function statusBar(table: Table, [status, detail]: [string, string]) {
  const mood = table.ending ? "ended" : isMyMove(table) ? "mine" : "";
  return div(
    `status ${mood}`,
    h("div", { id: "status", role: "status" }, heading(status), h("p", { dir: "auto" }, detail)),
    table.deadline > 0 && h(Countdown, { class: "clock", deadline: table.deadline }),
  );
}

/** The clue, at the start of a round or at its end. A long one scrolls, also by keyboard. */
export function clueOf({ keys, ending }: Table) {
  const clue = ending?.clue ?? keys.clue;
  return clue && h("p", { class: "clue", tabIndex: 0 }, rich("page-clue", { clue }));
}

/**
 * A card with all that is around it: the chat, the rules and the review.
 * @param play the card
 */
export function tableLayout(table: Table, hasChat: boolean, play: Children) {
  const { name } = gameNamed(table.keys.game);
  const title = t("page-how-to-play", { game: titleOf(name) });
  const rules = card(subheading(title), muted(t(`page-rules-${name}`)));
  return div(
    "table stack",
    play,
    div("side stack", hasChat && h(Chat, { table }), rules),
    state.dialog === "review" &&
      table.ending &&
      h(Dialog, { title: t("page-review"), class: "broad" }, h(Review, { table })),
  );
}

function Board({ table, isMasked }: { table: Table; isMasked: boolean }) {
  const board = useRef<HTMLDivElement>(null);
  const game = gameNamed(table.keys.game);
  const phase = phaseOf(table);
  useLayoutEffect(() => {
    const element = board.current;
    if (!element) return;
    // The observer also calls back once at its start.
    const observer = new ResizeObserver(() => showLatestRow(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [table.turns.length, phase]);

  const draft = isMyMove(table) && phase !== "length" && isRow(table) && draftRow(table, isMasked);
  const isFound = table.ending?.result === "solved" || (game.byLetter && table.ending);
  const marks = game.split(table.secret);
  // Against the computer there was no wait in which to read the rules.
  const isUnexplained = game.isCode && draft && table.turns.length === 0;
  return div(
    "stage",
    clueOf(table),
    table.started &&
      table.secret &&
      !isFound &&
      div(
        "secret",
        unseen(isMasked ? "" : t("page-secret-is", { secret: game.spell(table.secret) })),
        game.row(isMasked ? repeat(Math.min(marks.length, 12), null) : marks),
      ),
    h(
      "div",
      { ref: board, class: "board", tabIndex: 0, role: "group", "aria-label": t("page-board") },
      table.started
        ? [game.board(table, draft), isUnexplained && muted(t(`page-rules-${game.name}`))]
        : div(
            "interlude",
            draft || (phase === "setting" && !isMyMove(table) && pulse()),
            phase !== "over" && muted(t(`page-rules-${game.name}`)),
          ),
    ),
  );
}

/** Scrolls to the row that is being typed, and not past it to the empty ones below. */
function showLatestRow(board: HTMLElement) {
  const row = [...board.querySelectorAll(".turn")].at(-1);
  if (!row) return board.scrollTo(0, 0);
  board.scrollBy(0, row.getBoundingClientRect().bottom - board.getBoundingClientRect().bottom + 1);
}
