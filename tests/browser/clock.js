// The warning and the end of a move's time, on a server with a short clock.

import { scenario, sees, terminal } from "./stage.js";

await scenario(async (open) => {
  const [page, ada] = [await open("#room=slow"), await terminal("ada")];
  await sees(page, "#waiting", "Send this link");
  await ada.says("/play room=slow");
  await sees(page, "#announcer", "left for this move");
  await sees(page, "#status", "You ran out of time");
});
