// A party as its host and its watchers see it, fit for a wall: nothing on it gives the secret away.

import { gameNamed } from "../../games/index.ts";
import { rich, t } from "../../locale.ts";
import { leave } from "../../net/moves.ts";
import { act, attempt, command } from "../../net/session.ts";
import { h, useState } from "../../preact.js";
import { notify, openDialog } from "../../state/store.ts";
import { Button, button, inlineForm, promptForm, VERBATIM } from "../../ui/controls.ts";
import {
  actions,
  card,
  div,
  paragraph,
  section,
  stack,
  stackedCard,
  subheading,
} from "../../ui/layout.ts";
import { isLocalAddress, partyLink } from "../../ui/route.ts";
import { QrCode, Share } from "../../ui/share.ts";
import { Chat } from "../table/chat.ts";
import { clueOf, statusBar } from "../table/play.ts";
import { partyHeadline } from "./headline.ts";
import { roster } from "./roster.ts";
import { downloads, Standings } from "./standings.ts";

export function projector(table: PartyTable) {
  const { party, keys, away, setter } = table;
  const hasStandings = party.stage !== "gathering" && party.stage !== "round";
  const absence = t("page-host-away", { host: setter });
  const chat = h("details", null, h("summary", null, t("page-chat")), h(Chat, { table }));
  return div(
    `projector stack ${party.stage}`,
    stack(
      card(
        statusBar(table, partyHeadline(table)),
        clueOf(table),
        away.size > 0 && h("p", { class: "error footnote", role: "status" }, absence),
        controls(table),
      ),
      hasStandings && card(subheading(t("page-standings")), h(Standings, { table })),
      !party.ended && card(roster(table)),
    ),
    !party.ended &&
      stack(invitation(table), keys.hosting && consent(table), keys.chat !== "off" && chat),
  );
}

/** Lets one player in, past a lock, their removal or a ban at their address. */
function consent({ party }: PartyTable) {
  if (!party.barred && !party.locked && party.removals === 0) return null;
  async function letIn(name: string) {
    const refusal = name ? await attempt(`/unlock ${name}`, act) : t("page-name-wanted");
    if (!refusal) notify("place", t("invited", { name }));
    return refusal;
  }
  return stackedCard(
    party.barred && [
      h("p", { role: "status" }, t("page-consent-needed")),
      !party.locked && button(t("page-let-all-in"), () => command("/unlock")),
    ],
    promptForm(t("page-let-in-field"), t("page-let-in"), letIn),
  );
}

function invitation({ keys: { room = "" }, party }: PartyTable) {
  const link = partyLink(room);
  return section(
    "card stack invitation",
    h("p", null, party.locked ? t("page-locked") : rich("page-go-to", { address: location.host })),
    paragraph(room.length > 8 ? "code lengthy" : "code", room),
    h(QrCode, { text: link }),
    h(Share, { text: link, label: t("page-party-link") }),
    isLocalAddress() && h("small", null, t("page-local-address")),
  );
}

function controls({ party, keys, role }: PartyTable) {
  const lobby = h(
    Button,
    { key: "lobby", act: leave },
    t(party.ended ? "page-lobby" : "page-leave"),
  );
  if (party.ended) return actions(downloads(party.ended.party, party.ended.key), lobby);
  if (!keys.hosting || party.stage === "ending") return actions(lobby);

  const canStart = party.stage === "gathering" || party.over?.next === "host";
  const start = t(party.over ? "page-next-round" : "page-start");
  function startRound() {
    const field = document.querySelector<HTMLInputElement>(".own-secret input");
    return field?.value.trim() ? field.form?.requestSubmit() : command("/start");
  }
  const lock = party.locked ? "unlock" : "lock";
  return [
    actions(
      canStart && button(start, startRound, "primary"),
      party.stage === "round" && button(t("page-end-round"), () => command("/skip")),
      h(
        Button,
        { key: "lock", class: "steady", act: () => command(`/${lock}`) },
        t(`page-${lock}`),
      ),
      button(t("page-end-party"), () => openDialog("end"), "quiet"),
    ),
    canStart && role === "setter" && h(OwnSecret, { game: keys.game }),
  ];
}

function OwnSecret({ game }: { game: string | undefined }) {
  const [isShown, setShown] = useState(false);
  const { noun } = gameNamed(game);
  const input = h("input", {
    ...VERBATIM,
    name: "text",
    class: isShown ? "" : "masked",
    required: true,
    placeholder: t("page-or-own-secret", { noun }),
    "aria-label": t("page-own-secret", { noun }),
  });
  const toggle = { class: "quiet small", act: () => setShown(!isShown) };
  return div(
    "own-secret",
    inlineForm(t("page-use-it"), (secret) => attempt(`/secret ${secret}`, act), input),
    h(Button, toggle, t(isShown ? "page-hide" : "page-show")),
  );
}
