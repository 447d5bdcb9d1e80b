// A teacher's own code, words and standings, and the words that a page must not use.

import assert from "node:assert/strict";
import { ADMIN_PASSWORD } from "./support/server.js";
import { PHONE, scene } from "./support/stage.js";
import { button, fill, match, move, nameSelf, press, register, sees } from "./support/user.js";

scene("a pupil who types the teacher's own code is asked for a name", async ({ open }) => {
  const [host, pupil] = [await open("#/host"), await open("", PHONE)];
  await fill(host, { "A code of your own": "Year 4" });
  await press(host, "Open the party");
  await sees(host, ".code", "year-4");
  await fill(pupil, { "Join a room": "Yaer 4" });
  await press(pupil, "Join");
  await sees(pupil, ".error", "No party or quiz has the code yaer-4");
  await button(pupil, "Open a room for two").waitFor();
  await fill(pupil, { "Join a room": "Year 4" });
  await press(pupil, "Join");
  await fill(pupil, { Name: "Fay" });
  await press(pupil, "Join");
  await sees(host, ".roster", "Fay");

  await press(host, "Lock");
  await sees(pupil, ".note", "The party is locked");
  const late = await open("#/join/year-4", PHONE);
  await fill(late, { Name: "Sam" });
  await press(late, "Join");
  await sees(late, ".error", /^That party is locked. Ask its host to let Sam in.$/);
  await host.close();
  await sees(pupil, ".note", "the host, has lost the connection");
});

scene("a room's name leads to a friend who waits, or to a new room", async ({ open }) => {
  const [first, second] = [await open(), await open()];
  await fill(first, { "Join a room": "den" });
  await press(first, "Join");
  await press(first, "Open a room for two");
  await sees(first, "h1", "Send this link");
  await fill(second, { "Join a room": "Den" });
  await press(second, "Join");
  await sees(second, "h1", "is choosing");
});

scene("a pupil below the first twenty has a row of their own", async ({ open, terminal }) => {
  const host = await terminal("teacher");
  await host.says("/host word room=class");
  const page = await open("#/join/class", PHONE);
  await fill(page, { Name: "Fay" });
  await press(page, "Join");
  await sees(page, "h1", "Waiting for teacher");
  const others = await Promise.all(Array.from({ length: 21 }, () => terminal()));
  for (const other of others) await other.says("/join class");
  await host.says("/secret cat");
  for (const other of others) await other.says("/guess cat");
  await host.says("/skip");
  await sees(page, ".standings .own", /^22Fay/);
  await host.says("/end");
  await sees(page, "h1", "The host ended the party");
  await sees(page, ".standings .own", /^22Fay/);
  await press(page, "All results");
  await sees(page, ".sheet .own", /^22Fay/);
});

scene("pasted words are shown, and go to the list that was named", async ({ open, terminal }) => {
  const [page, ada] = [await open("#/admin"), await terminal()];
  await fill(page, { "Admin password": ADMIN_PASSWORD });
  await press(page, "Open admin mode");
  await fill(page, { "Or a new list": "Week 12", "Paste them": "otter\nheron" });
  await sees(page, "[role=status]", /This adds 2 words to “week-12”:otter, heron/);
  assert.match(await ada.asks("/lists"), /count=0/);
  await press(page, "Add them");
  await sees(page, ".chips", /otter.*heron/);
  await ada.says("/play hangman vs=computer list=week-12");

  await page.evaluate(() => location.assign("#/"));
  await press(page, "Options");
  await page.getByLabel("Word list").selectOption("week-12");
  await fill(page, { Letters: "7" });
  await press(page, "Done");
  await press(page, "Play solo");
  await sees(page, ".notice p", /of that length. The nearest that it has is 5.$/);
  await page.locator(".notice").getByRole("button", { name: "Options" }).click();
  await sees(page, "dialog", "Most guesses");
});

scene("a refusal names no command, and a private round has no Watch", async (stage) => {
  const ann = await stage.terminal();
  await ann.says("/register ann correct horse");
  await match(stage, "word", "cat");
  const page = await stage.open("#/players");
  await sees(page, ".list", /ada.*playing/);
  assert.equal(await button(page, "Watch").count(), 0);
  await page.click(".self");
  await fill(page, { Name: "ann" });
  await press(page, "Save");
  await sees(page, ".error", /^The name ann is taken.$/);
  await page.keyboard.press("Escape");
  await nameSelf(page, "Sam");
});

scene(
  "a duel's warning and its verdict agree, and a record counts rounds guessed",
  async (stage) => {
    const [page, ada] = [await stage.open(), await stage.terminal()];
    await register(page, "Fay");
    await ada.says("/register ada correct horse", "/challenge Fay tiles rated role=guesser");
    await press(page, "Accept");
    await move(page, "crane");
    await sees(page, "h1", "ada is guessing");
    await press(page, "Give up");
    await sees(page, "dialog", "the duel will not be rated");
    await press(page, "Yes, give up");
    await sees(page, ".note", "Not rated. The duel ended before its first guess.");
    await press(page, "Lobby");
    await page.click("a.self");
    await sees(page, ".figures", /Played0/);

    await page.evaluate(() => location.assign("#/"));
    await press(page, "Quick play");
    await sees(page, "h1", "Waiting for an opponent");
    await ada.says(`/admin ${ADMIN_PASSWORD}`, "/delete Fay");
    await sees(page, ".notice", "An admin has deleted your account.");
  },
);
