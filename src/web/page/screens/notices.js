// What floats over any screen: the state of the link, challenges and notices. Nothing moves for it.

import { command } from "../net/session.js";
import { h } from "../preact.js";
import { dismiss, state } from "../state/store.js";
import { isInRound } from "../state/table.js";
import { Button } from "../ui/controls.js";
import { Countdown } from "../ui/countdown.js";
import { icon } from "../ui/icons.js";
import { words } from "../ui/text.js";
import { describeTerms } from "./phrases.js";

/** @import { Notice, Offer, Pending } from "../state/store.js" */

export function notices() {
  return h(
    "aside",
    { "aria-label": "Notices", "aria-live": "polite" },
    state.link === "retrying" && h("p", { class: "link" }, linkText()),
    h(
      "div",
      { class: "notices" },
      [...state.challenges].map(challenge),
      [...state.notices].map(notice),
    ),
  );
}

function linkText() {
  const { reason, message, resume } = state.farewell ?? {};
  if (resume) return "The server is restarting. Your game is saved…";
  if (reason === "shutdown") return "The server has stopped. Waiting for it…";
  return words(message, "Reconnecting…");
}

/** @param {[string, Pending]} entry */
function challenge([from, { keys, deadline }]) {
  const seat = keys.role === "setter" ? "You would set the secret." : "You would guess.";
  const isBusy = isInRound(state.table);
  return h(
    "div",
    { key: `challenge ${from}`, class: "notice" },
    h(
      "p",
      null,
      h("b", null, from),
      words(
        ` challenges you to ${describeTerms(keys)}.`,
        seat,
        isBusy && "Finish this round to accept.",
      ),
      " ",
      h(Countdown, { deadline }),
    ),
    !isBusy &&
      h(Button, { class: "primary small", act: () => command(`/accept ${from}`) }, "Accept"),
    h(Button, { class: "small", act: () => command(`/decline ${from}`) }, "Decline"),
  );
}

/** @param {[string, Notice]} entry */
function notice([topic, { text, offer }]) {
  return h(
    "div",
    { key: topic, class: "notice" },
    h("p", null, text),
    offer && h(Button, { class: "primary small", act: () => takeUp(topic, offer) }, offer.label),
    h(Button, { class: "quiet small", label: "Dismiss", act: () => dismiss(topic) }, icon("close")),
  );
}

/**
 * @param {string} topic
 * @param {Offer} offer
 */
function takeUp(topic, offer) {
  if ("act" in offer) return offer.act();
  dismiss(topic);
  return location.assign(offer.link);
}
