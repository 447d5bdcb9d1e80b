// A drop of each kind, in each state.

import assert from "node:assert/strict";
import { setTimeout as pass } from "node:timers/promises";
import { scene } from "./support/stage.js";
import { button, match, move, nameSelf, offersLink, online, press, sees } from "./support/user.js";

/** @import { Page } from "playwright-core" */
/** @import { Stage } from "./support/stage.js" */

/**
 * Each gets into a state, and gives a check that the state holds.
 * @type {Record<string, (stage: Stage) => Promise<{ page: Page, holds: () => Promise<void> }>>}
 */
const STATES = {
  async "a wait"({ open, terminal }) {
    const [page, ada] = [await open("#room=porch&game=hangman"), await terminal()];
    await sees(page, "h1", "Send this link");
    await nameSelf(page, "Wes");
    async function holds() {
      await sees(page, ".waiting", "Hangman");
      await offersLink(page, "room=porch");
      await sees(page, ".self", "Wes");
      assert.match(await ada.asks("/status"), /waiting=1/);
    }
    return { page, holds };
  },

  async "a rematch"(stage) {
    const { page, ada } = await match(stage, "word", "fireball");
    await move(page, "fireball");
    await press(page, "Rematch");
    await ada.says("/again");
    await move(page, "otter");
    await ada.hears(/^EVENT start .*length=5/);
    await ada.says("/guess outer");
    await sees(page, ".turn", "4 in place");
    async function holds() {
      await sees(page, ".turn", "4 in place");
      await sees(page, ".seats", /Fay.*1 – 0.*ada/);
    }
    return { page, holds };
  },

  async "a result"(stage) {
    const { page, ada } = await match(stage, "word", "fireball");
    await move(page, "fireball");
    await ada.hears(/^EVENT over/);
    await ada.says("/again");
    async function holds() {
      await sees(page, "#status", /You solved it in 1 guess.*fireball/);
      await sees(page, ".note", "ada wants a rematch");
      await sees(page, ".score", "1 – 0");
      await button(page, "Rematch").waitFor();
    }
    return { page, holds };
  },

  async "a climb"({ open }) {
    const page = await open();
    await press(page, "Climb the ladder");
    await move(page, "cat");
    await press(page, "Next word");
    await press(page, "g");
    async function holds() {
      await sees(page, "#status", /Your guess.*Rung 2/);
      await button(page, "g, found").waitFor();
      await sees(page, ".score", "1 – 0");
    }
    return { page, holds };
  },

  async watching({ open, terminal }) {
    const [ann, bob] = [await terminal("ann"), await terminal("bob")];
    await ann.says("/play word");
    await bob.says("/play word");
    await ann.says("/secret otter");
    await bob.says("/guess otter", "/again");
    await ann.says("/again");
    await bob.says("/secret stoat");
    const page = await open();
    await press(page, "Watch bob vs ann");
    return { page, holds: () => sees(page, ".seats", /ann.*0 – 1.*bob/) };
  },
};

/**
 * Waits until the page has a new link, on which it has heard from the server.
 * @param {Page} page
 * @param {() => unknown} fail
 */
async function recovers(page, fail) {
  const isKept = new Promise((resolve) =>
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => payload.includes("OK keep") && resolve(null)),
    ),
  );
  await fail();
  await isKept;
  await online(page);
}

for (const [name, enter] of Object.entries(STATES)) {
  scene(`${name} outlasts a reload, and a link that closes at either end`, async (stage) => {
    const { page, holds } = await enter(stage);
    await holds();
    const { link } = stage;
    for (const fail of [
      () => page.reload(),
      () => link.halfClose("browser"),
      () => link.halfClose("server"),
    ]) {
      await recovers(page, fail);
      await holds();
    }
  });
}

scene(
  "a match, a climb and a wait all go on after 25 s with no network",
  async (stage) => {
    const players = [];
    for (const name of ["a rematch", "a climb", "a wait"])
      players.push(await STATES[name]?.(stage));
    // The server starts to count its 30 s at once, and the page's tries then hang.
    stage.link.cut();
    stage.link.freeze();
    await pass(25_000);
    stage.link.mend();
    for (const player of players) {
      assert.ok(player);
      await online(player.page);
      await player.holds();
    }
  },
  ["--grace-seconds", "30"],
);

for (const fault of /** @type {const} */ (["freeze", "deafen"])) {
  scene(`a guess is played once, though the link may ${fault}`, async (stage) => {
    const { page, ada } = await match(stage, "word", "fireball");
    stage.link[fault]();
    await move(page, "facebook");
    await sees(page, ".draft.sending", "facebook");
    await page.keyboard.type("fire");
    stage.link.mend();
    await sees(page, "li.turn", "3 in place");
    await page.keyboard.type("ball\n");
    await sees(page, "h1", "You solved it in 2 guesses");
    assert.match(await ada.hears(/^EVENT over/), /guesses=2/);
  });
}

scene("a round that ends during a drop is told afterwards", async (stage) => {
  const { page, ada } = await match(stage, "word", "fireball");
  stage.link.cut();
  await ada.hears(/^EVENT away/);
  await ada.says("/leave");
  stage.link.mend();
  await sees(page, "#status", /ada gave up.*fireball/);
  await button(page, "Rematch").waitFor();
});

scene(
  "one who was away too long is told so",
  async (stage) => {
    const { page, ada } = await match(stage, "word", "fireball");
    stage.link.cut();
    await ada.hears(/^EVENT over .*cause=dropped/);
    stage.link.mend();
    await sees(page, ".notice", /away for too long.*your round has ended/);
    await sees(page, ".self", "Fay");
  },
  ["--grace-seconds", "1"],
);

scene("a closed tab's seat comes back with the link", async (stage) => {
  const { page } = await match(stage, "word", "fireball");
  await move(page, "facebook");
  await sees(page, "li.turn", "3 in place");
  await page.close();
  const again = await stage.tab(page, "#room=den");
  await sees(again, "li.turn", "3 in place");
  await move(again, "fireball");
  await sees(again, "h1", "You solved it in 2 guesses");
});

scene("a second tab says why it is a guest, and can take over", async (stage) => {
  const { page } = await match(stage, "word", "fireball");
  const second = await stage.tab(page);
  await sees(second, ".notice", /You are Fay in another tab, so here you are guest/);
  await sees(page, "h1", "Your guess");
  await press(second, "Be Fay here");
  await sees(second, "h1", "Your guess");
  await sees(page, ".notice", "You went on in another tab");
});

scene("an abandoned tab stops waiting", async ({ open, terminal }) => {
  const [page, ada] = [await open(), await terminal()];
  // A reload before the page has its token would leave a place behind, which counts as a connection.
  await online(page);
  await page.clock.install();
  await page.reload();
  await press(page, "Quick play");
  await sees(page, "h1", "Waiting for an opponent");
  await ada.awaits("/status", /waiting=1/);
  await page.clock.fastForward("31:00");
  await sees(page, ".notice", "You are no longer waiting");
  await ada.awaits("/status", /connections=1 waiting=0/);
});
