// Joins the session, the address bar and the screens.

import "./browser.js";
import { gameNamed } from "./games/index.js";
import { askToLeave, joinRoom } from "./net/moves.js";
import { startSession } from "./net/session.js";
import { Frame } from "./screens/frame.js";
import { changed, onChange, state } from "./state/store.js";
import { markPlace, takeInvitation } from "./ui/route.js";
import { h, render } from "./vendor/preact.js";

const root = document.createElement("div");
const isInPlace = () => !!(state.table || state.wait);

onChange(() => {
  if (state.link === "open") {
    const invitation = takeInvitation();
    if (invitation) joinRoom({ ...invitation, game: gameNamed(invitation.game).name });
    markPlace(isInPlace());
  }
  render(h(Frame, null), root);
});

addEventListener("popstate", () => {
  const isInvitation = /room=|^#\/join/.test(location.hash);
  if (isInPlace() && !isInvitation) askToLeave(location.hash);
  changed();
});

root.id = "page";
document.body.replaceChildren(root);
startSession();
changed();
