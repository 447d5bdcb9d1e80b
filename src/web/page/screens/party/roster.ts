// Who is in a party, and how far each has come. It shows no letter.

import { t } from "../../locale.ts";
import { h } from "../../preact.js";
import { openDialog } from "../../state/store.ts";
import { iconButton, promptForm } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";
import { empty, paragraph, subheading } from "../../ui/layout.ts";
import { pins } from "../../ui/pieces.ts";

/** No screen shows more, and each guess draws them all again. */
const MOST_SHOWN = 120;

export function roster({ party, keys }: PartyTable) {
  const members = [...party.members];
  const done = members.filter(([, { result }]) => result).length;
  const isInRound = party.stage === "round";
  const hidden = members.length - MOST_SHOWN;
  const kick = (name: string) => openDialog(`kick ${name}`);
  const cells = members
    .slice(0, MOST_SHOWN)
    .map(([name, row]) =>
      h(
        "li",
        { key: name, class: row.away ? "away" : isInRound ? row.result : "" },
        h("b", null, name),
        h(
          "small",
          null,
          row.away ? t("page-member-away") : isInRound && progress(row, Number(keys.length)),
        ),
        keys.hosting &&
          iconButton("close", t("page-remove-name", { name }), () => kick(name), "quiet"),
      ),
    );
  return [
    subheading(
      t("page-player-count", { count: party.players }),
      isInRound && t("page-finished", { done }),
    ),
    members.length === 0 && empty(t("page-nobody-joined")),
    h("ul", { class: members.length > 24 ? "roster dense" : "roster" }, cells),
    hidden > 0 && [
      paragraph("muted footnote", t("page-more-members", { hidden })),
      keys.hosting && promptForm(t("page-remove-field"), t("page-remove"), kick),
    ],
  ];
}

function progress(row: Keys, length: number) {
  const { n = "0", result, misses, exact } = row;
  const effort = { measure: misses ? "misses" : "guesses", count: Number(misses ?? n) };
  if (result === "solved") return [icon("check"), t("page-member-solved", effort)];
  if (result) return t("page-member-lost");
  return [t("page-member-effort", effort), exact && length <= 12 && pins(row, length)];
}
