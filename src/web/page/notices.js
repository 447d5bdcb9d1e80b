// What stands above every screen: the connection's state, refusals, and challenges.

import { announce, button, list, make } from "./dom.js";
import { lookOf } from "./games.js";
import { ask, changed, connect } from "./session.js";
import { state } from "./state.js";

/** @import { Keys } from "./line.js" */
/** @import { Notice } from "./state.js" */

export function drawNotices() {
  /** @type {Map<unknown, () => HTMLElement>} */
  const notices = new Map();
  const { link, notice, challenges, farewell } = state;
  if (link === "retrying" || link === "ended") notices.set(link + farewell?.reason, linkNotice);
  else if (notice) notices.set(notice, () => plainNotice(notice));
  for (const keys of challenges.values()) notices.set(keys, () => challengeNotice(keys));
  list("notices", [...notices.keys()], (key) => notices.get(key)?.() ?? make("div"));
}

function linkNotice() {
  const why = state.farewell?.message ?? "There is no connection to the server.";
  if (state.link === "retrying") return bar(`${why} Reconnecting…`);
  return bar(why, button("Reconnect", connect, { class: "primary" }));
}

/** @param {Notice} notice */
function plainNotice({ text, offer }) {
  const dismiss = () => {
    state.notice = null;
    changed();
  };
  const offered = offer
    ? [button(offer.label, () => ask(offer.command), { class: "primary" })]
    : [];
  return bar(text, ...offered, button("Dismiss", dismiss));
}

/** @param {Keys} challenge */
function challengeNotice({ from, game = "", role }) {
  const seat = role === "setter" ? "set" : "guess";
  return bar(
    `${from} challenges you to ${lookOf(game).title}. You would ${seat}.`,
    button("Accept", () => ask(`/accept ${from}`), { class: "primary" }),
    button("Decline", () => ask(`/decline ${from}`)),
  );
}

/**
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
function bar(text, ...buttons) {
  announce(text);
  return make("div", { class: "notice" }, make("p", {}, text), ...buttons);
}
