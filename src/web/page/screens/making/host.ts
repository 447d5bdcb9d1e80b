// Setting a party up.

import { t } from "../../locale.ts";
import { act, attempt } from "../../net/session.ts";
import { h, useState } from "../../preact.js";
import { lastParty } from "../../state/memory.ts";
import { writeTerms } from "../../state/terms.ts";
import { checkbox, field, form, select } from "../../ui/controls.ts";
import { card, div, heading, link, muted, slimSheet } from "../../ui/layout.ts";
import { choose, chosenTerms, gameSelect, Options } from "../options.ts";
import { useWordsBox } from "./words-box.ts";

const CHATS = ["filtered", "on", "off"] as const;

export function Host() {
  const [chat, setChat] = useState("filtered");
  const words = useWordsBox(chosenTerms(), choose);
  function open(read: Read) {
    const plan = ["rounds", "seconds", "room"].map((key) => [key, read(key)]);
    const terms = {
      ...chosenTerms(),
      ...Object.fromEntries(plan),
      role: read("plays") && "guesser",
      hints: read("hints") && "yes",
      chat,
      rated: "",
    };
    const host = (words: Keys) => attempt(`/host ${writeTerms({ ...terms, ...words })}`, act);
    return words.withWords(read, host);
  }
  const number = (label: string, name: string, min: number, max: number, blank: string) =>
    field(label, { type: "number", name, min, max, placeholder: blank });
  const plan = form(
    t("page-open-party"),
    open,
    gameSelect(),
    words.fields,
    words.naming,
    div(
      "pair",
      number(t("page-rounds"), "rounds", 1, 1000, t("page-any-rounds")),
      number(t("page-seconds-each"), "seconds", 0, 86_400, t("page-usual")),
    ),
    h("small", null, t("page-rounds-detail")),
    h(Options, { isForParty: true }),
    select(t("page-chat"), chat, setChat, CHATS, (chat) => t(`page-chat-${chat}`)),
    checkbox(t("page-allow-hints"), "", { name: "hints" }),
    checkbox(t("page-host-plays"), t("page-host-plays-detail"), { name: "plays" }),
    field(t("page-own-code"), { name: "room", maxLength: 64, placeholder: t("page-drawn-code") }),
  );
  return slimSheet(
    heading(t("page-host-party")),
    muted(t("page-about-parties")),
    card(plan),
    lastParty.get() && h("p", null, link(`#/results/${lastParty.get()}`, t("page-last-party"))),
  );
}
