// Who is in a party, and how far each has come. It shows no letter.

import { h } from "../../preact.js";
import { set } from "../../state/store.js";
import { Button, Form, field } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { pins } from "../../ui/pieces.js";
import { count } from "../../ui/text.js";

/** @import { Keys } from "../../state/line.js" */
/** @import { PartyTable } from "../../state/table.js" */

/** No screen shows more, and each guess draws them all again. */
const MOST_SHOWN = 120;

/** @param {PartyTable} table */
export function roster({ party, keys }) {
  const members = [...party.members];
  const done = members.filter(([, { result }]) => result).length;
  const isInRound = party.stage === "round";
  const kick = (/** @type {string} */ name) => set({ dialog: `kick ${name}` });
  return [
    h(
      "h2",
      null,
      count(party.players, "player"),
      " ",
      isInRound && h("small", null, `${done} finished`),
    ),
    members.length === 0 && h("p", { class: "muted empty" }, "Nobody has joined yet."),
    h(
      "ul",
      { class: members.length > 24 ? "roster dense" : "roster" },
      members
        .slice(0, MOST_SHOWN)
        .map(([name, row]) =>
          h(
            "li",
            { key: name, class: row.away ? "away" : isInRound ? row.result : "" },
            h("b", null, name),
            h("small", null, row.away ? "away" : isInRound && progress(row, Number(keys.length))),
            keys.hosting &&
              h(
                Button,
                { class: "quiet", label: `Remove ${name}`, act: () => kick(name) },
                icon("close"),
              ),
          ),
        ),
    ),
    members.length > MOST_SHOWN && [
      h("p", { class: "muted footnote" }, `And ${members.length - MOST_SHOWN} more.`),
      keys.hosting &&
        h(
          Form,
          { class: "inline", submit: "Remove", tone: "", act: (read) => kick(read("name").trim()) },
          field("Remove by name", { name: "name", required: true }),
        ),
    ],
  ];
}

/**
 * @param {Keys} row
 * @param {number} length
 */
function progress({ n = "0", result, misses, exact, misplaced = "0" }, length) {
  const effort = misses ? count(misses, "miss", "misses") : count(n, "guess", "guesses");
  if (result === "solved") return [icon("check"), `solved, ${effort}`];
  if (result) return "not found";
  if (!exact || length > 12) return effort;
  const counts = { exact: Number(exact), misplaced: Number(misplaced) };
  return [effort, pins({ ...counts, none: length - counts.exact - counts.misplaced })];
}
