// Joins the session, the address bar and the screens.

import { showVerdict } from "./browser.ts";
import { gameNamed } from "./games/index.ts";
import { language, loadMessages, t } from "./locale.ts";
import { askToLeave, isInRoom, joinRoom } from "./net/moves.ts";
import { startSession } from "./net/session.ts";
import { h, render } from "./preact.js";
import { Frame } from "./screens/frame.ts";
import { isAtQuiz } from "./state/quiz.ts";
import { changed, closeDialog, isInPlace, notify, onChange, state } from "./state/store.ts";
import { markPlace, redirect, route, takeInvitation } from "./ui/route.ts";

const RETRY_MS = 2000;

const root = document.createElement("div");
let wasFree = false;

function draw() {
  if (state.link === "open") {
    followInvitation();
    // Whoever has just come from a party's screen has followed its link already.
    if (isInPlace() && !wasFree) followLink();
    wasFree = !isInPlace();
    markPlace(isInPlace());
  }
  render(h(Frame, { key: language() }), root);
}

function followInvitation() {
  const fresh = takeInvitation();
  const invitation = fresh ?? state.invitation;
  if (!invitation) return;
  const mustSignIn = invitation.rated === "yes" && !state.registered;
  // Whoever goes to play something else meanwhile has turned it down.
  state.invitation = mustSignIn && (fresh || !isInPlace()) ? invitation : null;
  if (!mustSignIn) {
    joinRoom({ ...invitation, game: gameNamed(invitation.game).name });
  } else if (fresh) {
    notify("name", t("page-sign-in-to-duel"));
    redirect("#/account");
  }
}

/** A party's or a quiz's link has its own screen, which one who has a place must leave it to see. */
function followLink() {
  const [{ screen, argument }, link] = [route(), location.hash];
  if (screen === "join") {
    redirect("");
    if (!isInRoom(argument)) askToLeave(link);
  } else if (screen.endsWith("=") && state.next !== link && !isAtQuiz(argument)) {
    askToLeave(link);
  }
}

addEventListener("popstate", () => {
  const isInvitation = /room=|^#\/join/.test(location.hash);
  if (isInPlace() && state.dialog && !location.hash) closeDialog();
  else if (isInPlace() && !isInvitation) askToLeave(location.hash);
  changed();
});

while (!(await loadMessages())) {
  showVerdict("unreachable");
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}
root.id = "page";
document.body.replaceChildren(root);
onChange(draw);
startSession();
changed();
