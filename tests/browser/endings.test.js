// Each way in which a round can end is told as it was.

import assert from "node:assert/strict";
import { ADMIN_PASSWORD } from "./support/server.js";
import { scene } from "./support/stage.js";
import { button, match, move, offersLink, press, register, sees } from "./support/user.js";

/** @import { Stage } from "./support/stage.js" */
/** @typedef {Awaited<ReturnType<typeof match>>} Match */

/** @type {[string, (match: Match, stage: Stage) => unknown][]} */
const DEPARTURES = [
  ["ada left the game", ({ ada }) => ada.says("/quit")],
  ["ada lost the connection", ({ ada }) => ada.drop()],
  [
    "An admin removed ada",
    async (_, { terminal }) => (await terminal()).says(`/admin ${ADMIN_PASSWORD}`, "/kick ada"),
  ],
];

for (const [headline, cause] of DEPARTURES) {
  scene(
    `${headline}: the player and a watcher are told, and no rematch is offered`,
    async (stage) => {
      const seated = await match(stage, "word", "fireball");
      const watcher = await stage.open("#room=den");
      await press(watcher, "Watch");
      await sees(watcher, "h1", "Fay is guessing");
      await cause(seated, stage);
      for (const page of [seated.page, watcher]) await sees(page, "h1", headline);
      await sees(seated.page, ".seat.gone", "has left");
      assert.equal(await button(seated.page, "Rematch").count(), 0);
      for (const page of [seated.page, watcher]) {
        await press(page, "Lobby");
        await sees(page, ".lobby", "Play solo");
      }
    },
    ["--grace-seconds", "1"],
  );
}

scene("giving up is asked twice, and a rematch lasts until the other goes", async (stage) => {
  const { page, ada } = await match(stage, "word", "fireball");
  await press(page, "Give up");
  await press(page, "Keep playing");
  await press(page, "Give up");
  await press(page, "Yes, give up");
  await sees(page, "#status", /You gave up.*The word was fireball/);
  await press(page, "Rematch");
  await ada.says("/again");
  await move(page, "otter");
  await ada.hears(/^EVENT start/);
  await ada.says("/leave");
  await sees(page, "h1", "ada gave up");
  await button(page, "Rematch").waitFor();
  await ada.says("/quit");
  await sees(page, ".note", "ada has left");
  assert.equal(await button(page, "Rematch").count(), 0);
});

scene(
  "a stalling player is warned, and runs out of time",
  async ({ open, terminal }) => {
    const [page, ada] = [await open("#room=slow"), await terminal("ada")];
    await sees(page, "h1", "Send this link");
    await ada.says("/play room=slow");
    await sees(page, ".note", "left for this move");
    await sees(page, "h1", "You ran out of time");
  },
  ["--turn-seconds", "6"],
);

scene(
  "a server that keeps no rounds says that it stops, and its next start offers another game",
  async (stage) => {
    const { page } = await match(stage, "word", "fireball");
    await stage.server.stop("SIGTERM");
    await sees(page, "h1", "The server stopped");
    await stage.server.start();
    await sees(page, ".notice", "The server restarted, so your round has ended");
    await sees(page, ".self", "Fay");
    await press(page, "Play again");
    await offersLink(page, "room=den");
  },
  ["--keep-rounds=no"],
);

scene(
  "a climb can be taken up again after a crash that lost its round",
  async ({ open, server }) => {
    const page = await open();
    await press(page, "Climb the ladder");
    await move(page, "cat");
    await press(page, "Next word");
    await sees(page, "#status", /Your guess.*Rung 2/);
    await server.stop("SIGKILL");
    await server.start();
    await press(page, "Go on at rung 2");
    await move(page, "doggy");
    await sees(page, "#status", /You solved it with 0 misses.*Rung 2/);
  },
  ["--keep-rounds=no"],
);

scene("a round goes on by itself after a crash, and a guess made twice is free", async (stage) => {
  const { page } = await match(stage, "word", "fireball");
  await move(page, "facebook");
  await stage.server.hasWritten("facebook");
  await stage.server.stop("SIGKILL");
  await stage.server.start();
  await sees(page, ".seat.away", "ada");
  await move(page, "facebook");
  await sees(page, "main", "You have tried that already");
  await move(page, "fireball");
  await sees(page, "h1", "You solved it in 2 guesses");
});

scene("one who is kicked stays out until they ask", async (stage) => {
  const { page, ada } = await match(stage, "word", "fireball");
  await ada.says(`/admin ${ADMIN_PASSWORD}`, "/kick Fay");
  await sees(page, ".notice", "An admin has disconnected you");
  await page.locator("main.ended").waitFor();
  await press(page, "Reconnect");
  await page.locator("main.open").waitFor();
});

scene(
  "a round that the address may not store is played, and the player is told",
  async ({ open, terminal }) => {
    const ada = await terminal();
    await ada.says("/register ada password");
    // Ever shorter rounds, each kind until one is not stored.
    let stored = 0;
    for (const guesses of [500, 30, 1]) {
      do {
        await ada.says("/play word vs=computer length=10");
        await ada.says(...Array(guesses).fill("𠀀".repeat(10)), "/leave");
        stored += 1;
      } while (/^OK/.test(await ada.asks(`/replay ${stored}`)));
      stored -= 1;
    }
    const page = await open();
    await register(page, "Fay");
    await ada.says("/play word role=setter room=den");
    await page.evaluate(() => location.assign("#room=den"));
    await ada.hears(/^EVENT paired/);
    await ada.says(`/secret ${"𠀀".repeat(32)}`);
    await move(page, "𠀀".repeat(32));
    await sees(page, "body", "so this round is not stored");
  },
  ["--trust", "none", "--per-address", "2", "--rate-limit", "0"],
);
