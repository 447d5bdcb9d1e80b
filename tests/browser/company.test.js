// Challenges, chat, accounts and the admin's words.

import assert from "node:assert/strict";
import { ADMIN_PASSWORD } from "./support/server.js";
import { scene } from "./support/stage.js";
import {
  button,
  choose,
  fill,
  match,
  move,
  nameSelf,
  offersLink,
  online,
  press,
  register,
  sees,
} from "./support/user.js";

const MARKUP = `<img src=x onerror="alert('a')"><b>bold</b> \\ &amp; from=eve`;

scene("a challenge shows its terms and clock, and offers only what works", async (stage) => {
  const { page, ada } = await match(stage, "word", "fireball");
  const bob = await stage.terminal("bob");
  await bob.says("/challenge Fay mastermind guesses=1");
  await sees(page, ".notice", /bob challenges you to Mastermind \(at most 1 guess\).*\d:\d\d/);
  assert.match(await page.title(), /^bob challenges you/);
  assert.equal(await button(page, "Accept").count(), 0);
  await bob.says("/name rob");
  await sees(page, ".notice", "rob challenges you");

  await page.fill("#say", "half a thought");
  await ada.says("/leave");
  await press(page, "Accept");
  await sees(page, "h1", "rob is choosing");
  assert.equal(await page.inputValue("#say"), "");
});

scene("a challenge is sent from the list of players", async ({ open, terminal }) => {
  const ada = await terminal("ada");
  const page = await open("#/players");
  await press(page, "Challenge ada");
  await page.getByLabel("Game").selectOption("hangman");
  await page.getByLabel("Lenient").check();
  await press(page, "Send the challenge");
  assert.match(await ada.hears(/^EVENT challenge/), /game=hangman lenient=yes/);
  await sees(page, ".waiting", /Waiting for ada to answer.*lenient/);
  await ada.says("/decline");
  await sees(page, ".notice", "ada declined");
});

scene("chat stays text, and a speaker can be muted", async (stage) => {
  const { page, ada } = await match(stage, "word", "fireball");
  await ada.says(`/say ${MARKUP}`);
  await page.fill("#say", MARKUP);
  await page.press("#say", "Enter");
  await sees(page, ".log p:nth-child(2)", "bold");
  assert.deepEqual(await page.locator(".log bdi").allTextContents(), [MARKUP, MARKUP]);

  await press(page, "Mute ada");
  await button(page, "Unmute ada").waitFor();
  await ada.says("/say unheard");
  await press(page, "Unmute ada");
  await button(page, "Mute ada").waitFor();
  await ada.says("/say heard again");
  await sees(page, ".log p:nth-child(3)", "heard again");
});

scene("a link holds a room's name, and never a second command", async ({ open }) => {
  await offersLink(await open("#room=a%0A/name%20mallory"), "room=a-%2Fname-mallory");
});

scene("an account is made, kept over a restart, changed and deleted", async ({ open, server }) => {
  const page = await open("#/account");
  await choose(page, "I am new");
  for (const [Password, again, why] of [
    ["short", "short", "at least 8"],
    ["correct horse", "correct house", "differ"],
  ]) {
    await fill(page, { Name: "Fay", Password: `${Password}`, "The same again": `${again}` });
    await press(page, "Create the account");
    await sees(page, ".error", `${why}`);
  }
  await register(page, "Fay");
  await server.stop("SIGTERM");
  await server.start();
  await page.reload();
  await online(page);

  await page.click("a.self");
  await page.getByRole("link", { name: "Your account" }).click();
  const fresh = { "New password": "battery staple", "The same again": "battery staple" };
  await fill(page, { Present: "wrong one", ...fresh });
  await press(page, "Change it");
  await sees(page, ".error", /password/);
  await fill(page, { Present: "correct horse" });
  await press(page, "Change it");
  await sees(page, ".notice", "Your password is changed");

  const key = await page.evaluate(() => localStorage.getItem("tableturn.key"));
  await press(page, "Sign out");
  await sees(page, "button.self", "guest");
  assert.match(await (await server.terminal()).asks(`/recall ${key}`), /^ERR (denied|not-found)/);
  await page.evaluate(() => location.assign("#/account"));
  await fill(page, { Name: "fay", Password: "battery staple" });
  await press(page, "Sign in");
  await sees(page, ".lobby", "Rated duel");

  await page.evaluate(() => location.assign("#/account"));
  await fill(page, { "Password, to confirm": "battery staple" });
  await press(page, "Delete it for good");
  await sees(page, ".notice", "Your account is deleted");
  await sees(page, "button.self", "guest");
});

scene("signing out leads to the lobby with no later answer", async ({ open, link }) => {
  const page = await open();
  await register(page, "Fay");
  await page.evaluate(() => location.assign("#/account"));
  link.deafenAfter("OK logout");
  await press(page, "Sign out");
  await sees(page, "button.self", "guest");
  assert.equal(await page.evaluate(() => location.hash), "");
});

scene("a slow sign-in moves no one who has gone on", async ({ open, link, terminal }) => {
  await (await terminal()).says("/register Fay correct horse", "/logout");
  const page = await open("#/account");
  await online(page);
  await fill(page, { Name: "Fay", Password: "correct horse" });
  link.deafenAfter("OK login");
  const reconnected = link.answers("OK resume");
  await press(page, "Sign in");
  await sees(page, "a.self", "Fay");
  await page.getByRole("link", { name: "Rankings" }).click();
  await reconnected;
  assert.equal(await page.evaluate(() => location.hash), "#/rankings");
});

scene("a rated duel reaches the rankings, the record and a replay", async ({ open, terminal }) => {
  const [page, ada] = [await open(), await terminal()];
  await register(page, "Fay");
  await ada.says("/register ada difference engine", "/play mastermind rated");
  await choose(page, "Mastermind");
  await press(page, "Rated duel");
  await ada.hears(/^EVENT paired/);
  await ada.says("/secret GOVG");
  await sees(page, "#status", /Your guess.*Round 1 of 2/);
  assert.equal(await button(page, "Hint").count(), 0);
  await move(page, "vvog");
  await sees(page, "li.turn", "1 in place");
  await move(page, "govg");
  await sees(page, ".note", "Round 1: GOVG was solved in 2 guesses");
  await move(page, "rrrr");
  await ada.hears(/^EVENT start/);
  await ada.says("/guess OOOO", "/guess YYYY", "/guess RRRR");
  await sees(page, ".note", /You won the duel. Your rating is \d+ \(\+\d+\)/);

  await press(page, "Lobby");
  await page.getByRole("link", { name: "Rankings" }).click();
  await page.locator("tbody tr:first-child a", { hasText: "Fay" }).click();
  await sees(page, ".chart li:nth-child(2) b", "1");
  await page.getByRole("link", { name: "solved in 2 guesses" }).click();
  await sees(page, ".replay", "The code was GOVG");
  await press(page, "Previous guess");
  assert.equal(await page.locator("li.turn").count(), 1);
});

scene("a name that is taken is told, not dropped", async ({ open, server }) => {
  const page = await open();
  await nameSelf(page, "Fay");
  const url = page.url();
  await page.goto("about:blank");
  await server.stop("SIGTERM");
  await server.start();
  await server.terminal("fay");
  await page.goto(url);
  await sees(page, ".notice", /You are guest\d+ for now, not Fay/);
});

scene("an admin pastes and uploads a list, which is played in its alphabet", async ({ open }) => {
  const page = await open("#/admin");
  await fill(page, { "Admin password": "guess" });
  await press(page, "Open admin mode");
  await sees(page, ".error", "wrong");
  await fill(page, { "Admin password": ADMIN_PASSWORD });
  await press(page, "Open admin mode");
  await fill(page, { "Or a new list": "RU", Paste: "привет\nмир\nr2d2" });
  await press(page, "Add them");
  await sees(page, "[role=status]", /Added 2 words.*Line 3, “r2d2”/);
  await press(page, "Remove мир");
  await sees(page, "h2", "1 word");

  // More than one window of lines, with letters that a line's end would split.
  const letters = [..."абвгдежзиклм"];
  const words = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => `${a}${b}${c}ю`)));
  const buffer = Buffer.from(words.join("\r\n"));
  await page
    .getByLabel("Or choose")
    .setInputFiles({ name: "ru.txt", mimeType: "text/plain", buffer });
  await press(page, "Add them");
  await sees(page, "h2", "1,729 words");

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await press(page, "Options");
  await page.getByLabel("Word list").selectOption("ru");
  await press(page, "Done");
  await press(page, "Climb the ladder");
  for (const letter of "привет")
    await page.getByRole("button", { name: letter, exact: true }).click();
  await sees(page, "#status", /You solved it with 0 misses.*привет/);
});
