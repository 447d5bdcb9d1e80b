// A user who goes on before the server's answer has come.

import assert from "node:assert/strict";
import { scene } from "./support/stage.js";
import { choose, match, online, press, sees } from "./support/user.js";

scene("a late hint leaves what was typed meanwhile", async (stage) => {
  const { page } = await match(stage, "word", "otter");
  await stage.link.outrun(async () => {
    await press(page, "Hint");
    await page.fill("#move", "crane");
  });
  await sees(page, "main", /Try \w+/);
  assert.equal(await page.inputValue("#move"), "crane");
});

scene("chat that is typed on is neither cut nor lost", async (stage) => {
  const { page, ada } = await match(stage, "word", "otter");
  await stage.link.outrun(async () => {
    await page.locator("#say").pressSequentially("hi\ngg\ngood luck");
  });
  await ada.hears(/^EVENT say .*text=hi/);
  await sees(page, ".log", "gg");
  assert.equal(await page.inputValue("#say"), "good luck");
});

scene(
  "a second choice of game does nothing, and leaving at once leaves",
  async ({ open, link }) => {
    const page = await open();
    await online(page);
    await choose(page, "Tiles");
    await link.outrun(async () => {
      await press(page, "Play solo");
      await press(page, "Invite a friend");
    });
    await sees(page, "h1", "Your guess");
    assert.equal(await page.locator(".notice").count(), 0);
    await press(page, "Leave");

    await press(page, "Quick play");
    await link.outrun(async () => {
      await press(page, "Play the computer");
      await press(page, "Cancel");
    });
    await sees(page, ".lobby", "Play solo");
  },
);
