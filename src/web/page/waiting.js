// The screen while there is no opponent yet.

import { byId, inputById, show, write } from "./dom.js";
import { lookOf } from "./games.js";
import { roomIn, roomLink } from "./room.js";
import { ask } from "./session.js";
import { state } from "./state.js";

export function setUpWaiting() {
  byId("wait-cancel").onclick = () => ask("/leave");
  byId("wait-computer").onclick = () => ask(`/play ${state.awaited} vs=computer`);
  byId("wait-watch").onclick = () => ask(`/watch room=${roomIn(state.errand)}`);
  byId("copy").onclick = copyLink;
}

export function drawWaiting() {
  const room = roomIn(state.errand);
  const { title } = lookOf(state.awaited);
  show({ invitation: room, "wait-watch": room, "wait-computer": !room });
  write({
    "waiting-title": room ? "Send this link to a friend" : "Waiting for an opponent",
    "waiting-text": `${title} starts as soon as ${room ? "they open it" : "someone else picks it"}.`,
    "room-command": `/play room=${room}`,
  });
  const link = roomLink(state.awaited, room);
  if (inputById("link").value === link) return;
  inputById("link").value = link;
  write({ copy: "Copy link" });
}

async function copyLink() {
  const field = inputById("link");
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    write({ copy: "Copied" });
  } catch {
    // A page that came over plain HTTP has no clipboard but this.
    if (document.execCommand("copy")) write({ copy: "Copied" });
  }
}
