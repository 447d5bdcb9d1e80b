// Setting a party up.

import { useState } from "preact/hooks";
import { act } from "../../net/session.js";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.js";
import { lastParty } from "../../state/memory.js";
import { writeTerms } from "../../state/terms.js";
import { checkbox, Form, field, heading, select } from "../../ui/controls.js";
import { chosenTerms, gameSelect, Options } from "../options.js";

/** @import { Read } from "../../ui/controls.js" */

const CHATS = [
  { value: "filtered", label: "Filter rude words and names" },
  { value: "on", label: "Allow anything" },
  { value: "off", label: "No chat, and filter names" },
];

export function Host() {
  const [chat, setChat] = useState("filtered");
  /** @param {Read} read */
  async function open(read) {
    const plan = ["rounds", "seconds", "room"].map((key) => [key, read(key)]);
    const terms = {
      ...chosenTerms(),
      ...Object.fromEntries(plan),
      role: read("plays") && "guesser",
      hints: read("hints") && "yes",
      chat,
      rated: "",
    };
    return refusalOf(await act(`/host ${writeTerms(terms)}`));
  }
  return h(
    "div",
    { class: "sheet slim" },
    heading("Host a party"),
    h(
      "p",
      { class: "muted" },
      "Everyone guesses the same secret, each on their own board. Nobody needs an account.",
    ),
    h(
      "section",
      { class: "card" },
      h(
        Form,
        { submit: "Open the party", act: open },
        gameSelect(),
        h(
          "div",
          { class: "pair" },
          field("Rounds", {
            type: "number",
            name: "rounds",
            min: 1,
            max: 1000,
            placeholder: "Any",
          }),
          field("Seconds each", {
            type: "number",
            name: "seconds",
            min: 0,
            max: 86_400,
            placeholder: "Usual",
          }),
        ),
        h(
          "small",
          null,
          "With a number of rounds, they follow by themselves. Without, you start each, and can choose its secret. 0 seconds is no clock.",
        ),
        h(Options, { isForParty: true }),
        select("Chat", chat, CHATS, setChat),
        checkbox("Allow hints", "", { name: "hints" }),
        checkbox("I play too", "The server then draws every secret", { name: "plays" }),
        field("A code of your own", { name: "room", maxLength: 64, placeholder: "Drawn for you" }),
      ),
    ),
    lastParty.get() &&
      h(
        "p",
        null,
        h("a", { href: `#/results/${lastParty.get()}` }, "The results of your last party"),
      ),
  );
}
