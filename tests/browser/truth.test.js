// The page keeps what it was given, does what a key seems to do, and says what happened.

import assert from "node:assert/strict";
import { PHONE, scene } from "./support/stage.js";
import { button, choose, fill, match, move, online, press, sees } from "./support/user.js";

/** @import { Page } from "playwright-core" */

/**
 * @param {Page} page one that shows the form
 * @param {string} name
 */
async function createAccount(page, name) {
  await choose(page, "I am new");
  await fill(page, { Name: name, Password: "correct horse", "The same again": "correct horse" });
  await press(page, "Create the account");
}

scene("options outlast a reload, and Rated does not outlast a sign-in", async ({ open }) => {
  const page = await open("#/account");
  await createAccount(page, "Fay");
  await press(page, "Options");
  await fill(page, { "Most guesses": "4" });
  await page.getByLabel(/^Rated/).check();
  await press(page, "Done");
  await page.reload();
  await sees(page, ".options", "rated, at most 4 guesses");
  await sees(page, ".way", "without your options");
  await page.evaluate(() => location.assign("#/account"));
  await press(page, "Sign out");
  await sees(page, ".options", "Options: at most 4 guesses");
  await press(page, "Quick play");
  await sees(page, "h1", "Waiting for an opponent");
});

scene("a sign-in that is not to stay ends with its tab", async ({ open, tab }) => {
  const page = await open("#/account");
  await page.getByLabel(/^Stay signed in/).waitFor();
  await choose(page, "I am new");
  await page.getByLabel(/^Stay signed in/).uncheck();
  await createAccount(page, "Fay");
  await sees(page, ".lobby", "Rated duel");
  await page.reload();
  await sees(page, "a.self", "Fay");
  const { origin } = new URL(page.url());
  const next = await page.context().newPage();
  await page.close();
  await next.goto(origin);
  await sees(next, ".self", /guest\d+/);
  await sees(await tab(next), ".self", /guest\d+/);
});

scene("a guest with a rated invitation signs in, and is in the room", async (stage) => {
  const ada = await stage.terminal();
  await ada.says("/register ada correct horse", "/play bulls rated room=den");
  const page = await stage.open("#room=den&game=bulls&rated=yes");
  await sees(page, ".notice", "You are invited to a rated duel");
  await createAccount(page, "Fay");
  await sees(page, "#status", "Round 1 of 2");
});

scene("Enter plays a hint, and Back closes the review", async (stage) => {
  const { page, ada } = await match(stage, "hangman", "erase");
  await press(page, "Hint");
  await sees(page, ".note", "Try");
  await page.keyboard.press("Enter");
  await ada.hears(/^EVENT guess n=1/);
  await move(page, "z");
  await move(page, "erase");
  await press(page, "Review");
  await sees(page, ".step", /z.*Miss/);
  await sees(page, ".step", "Hit");
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  await sees(page, "h1", "You solved it");
  await page.goBack();
  await sees(page, ".lobby", "Quick play");
});

scene("a newcomer to bulls sees the rules, and can skip a long search", async ({ open }) => {
  const page = await open();
  await choose(page, "Bulls");
  await press(page, "Play solo");
  await sees(page, ".board", "A bull, the solid pin");
  await press(page, "Leave");
  await press(page, "Turn the tables");
  await move(page, "90817263");
  await page.locator("html:not(.settling)").waitFor();
  // With the page's timers stopped, a guess that is held back would never come.
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }));
  await press(page, "Skip to the end");
  await sees(page, "h1", "The computer solved it");
});

scene("a watcher's names keep their sides", async ({ open, terminal }) => {
  const [ann, bob, page] = [await terminal("ann"), await terminal("bob"), await open()];
  await ann.says("/play role=setter");
  await bob.says("/play");
  await ann.hears(/^EVENT paired/);
  await press(page, "Watch ann vs bob");
  await sees(page, ".seats", /ann.*sets.*bob.*guesses/);
  await ann.says("/secret cat");
  await bob.says("/guess cat", "/again");
  await ann.says("/again");
  await sees(page, ".seats", /ann.*guesses.*0 – 1.*bob.*sets/);
});

scene("Start plays the host's word, and a phone is told why a round ended", async ({ open }) => {
  const host = await open("#/host");
  await fill(host, { "Seconds each": "8" });
  await press(host, "Open the party");
  const pupil = await open(`#/join/${await host.innerText(".code")}`, PHONE);
  await fill(pupil, { Name: "Fay" });
  await press(pupil, "Join");
  await online(pupil);

  await host.getByLabel("Your own word").fill("erase");
  await press(host, "Show it");
  assert.equal(await host.locator(".masked").count(), 0);
  await press(host, "Start");
  await sees(pupil, ".note", "left in this round");
  await sees(pupil, "#status", /The word was erase.*Time ran out/);
  assert.doesNotMatch(await pupil.innerText(".note"), /number 1/);

  await host.locator(".own-secret .masked").fill("crane");
  await press(host, "Next round");
  await press(host, "End the round");
  await sees(pupil, "#status", /The word was crane.*The host ended the round/);
  assert.equal(await button(host, "Copy").getAttribute("aria-label"), "Copy");
});
