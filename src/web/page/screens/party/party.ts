// A party: a board for those who play, and the projector for everyone else.

import { t } from "../../locale.ts";
import { askToLeave, leave } from "../../net/moves.ts";
import { command } from "../../net/session.ts";
import { h } from "../../preact.js";
import { closeDialog, state } from "../../state/store.ts";
import { button } from "../../ui/controls.ts";
import { confirmation } from "../../ui/dialog.ts";
import { actions, div, muted } from "../../ui/layout.ts";
import { spaced } from "../../ui/text.ts";
import { chatButton, hintButton, keysAt, reviewButton } from "../table/dock.ts";
import { note } from "../table/headline.ts";
import { playCard, tableLayout } from "../table/play.ts";
import { nameplate } from "../table/seats.ts";
import { playerHeadline, roundOf } from "./headline.ts";
import { projector } from "./projector.ts";
import { Standings } from "./standings.ts";

/** The rows of the standings that fit below a board. */
const PODIUM = 3;

export function PartyScreen({ table }: { table: PartyTable }) {
  const hasBoard =
    table.role === "guesser" && (!table.keys.hosting || table.party.stage === "round");
  return [hasBoard ? board(table) : projector(table), !table.closed && question(table)];
}

function board(table: PartyTable) {
  const { party, keys, ending, setter } = table;
  // After a round that nobody solved, a rank would read as a win.
  const rank = party.over?.solved !== "0" && party.over?.rank;
  const hasStandings = party.over || party.ended;
  const play = playCard(table, {
    seats: div(
      "seats",
      nameplate(keys.room, t("page-hosts", { host: setter })),
      muted(roundOf(table)),
      nameplate(state.name, t("page-player-count", { count: party.players })),
    ),
    headline: playerHeadline(table),
    note: spaced(
      table.away.size > 0 && t("page-host-away", { host: setter }),
      rank ? t("page-your-rank", { rank }) : !ending && note(table),
      party.locked && party.stage !== "round" && !party.ended && t("page-party-is-locked"),
    ),
    dock: hasStandings ? h(Standings, { table, top: PODIUM }) : keysAt(table, false),
    actions: actions(buttons(table)),
  });
  return tableLayout(table, !party.ended && keys.chat !== "off", play);
}

function buttons(table: PartyTable) {
  const { party, keys, ending } = table;
  if (party.ended) {
    const results = () => askToLeave(`#/results/${party.ended?.party}`);
    return [button(t("page-all-results"), results, "primary"), button(t("page-lobby"), askToLeave)];
  }
  return [
    party.stage === "round" && !ending && keys.hints && hintButton(),
    ending && reviewButton(table),
    keys.hosting
      ? button(t("page-end-round"), () => command("/skip"), "quiet")
      : button(t("page-leave"), askToLeave, "quiet"),
    keys.chat !== "off" && chatButton(),
  ];
}

/** The question that is open, if any. */
function question({ keys }: PartyTable) {
  const [kind, name] = state.dialog.split(" ");
  const confirm = (title: string, deed: "end" | "leave" | "kick", act: () => unknown) =>
    confirmation(
      title,
      t(`page-party-${deed}-cost`),
      act,
      t(`page-party-${deed}-yes`),
      t("page-no"),
    );
  if (kind === "kick") {
    const kick = () => command(`/kick ${name}`).then(closeDialog);
    return confirm(t("page-party-kick", { name }), "kick", kick);
  }
  if (kind === "end") return confirm(t("page-party-end"), "end", () => command("/end"));
  // A host who leaves ends the party.
  const deed = keys.hosting ? "end" : "leave";
  return kind === "leave" && confirm(t(`page-party-${deed}`), deed, leave);
}
