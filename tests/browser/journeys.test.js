// The main ways through the page. These run in Firefox too.

import assert from "node:assert/strict";
import { scene } from "./support/stage.js";
import {
  button,
  choose,
  match,
  move,
  nameSelf,
  online,
  press,
  register,
  sees,
} from "./support/user.js";

scene(
  "a newcomer is two taps from a game, which loads in five requests",
  async ({ open, link }) => {
    const page = await open();
    await choose(page, "Mastermind");
    await press(page, "Play solo");
    await sees(page, "#status", "Your guess");
    if (process.env.LIVE) return;
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    const allowed = ["page.js", "page.css", "en.ftl", "icon.svg"].map((name) => link.url + name);
    assert.deepEqual(
      loaded.filter((url) => !allowed.includes(url)),
      [],
    );
  },
);

scene("two browsers meet by a link, play, and swap seats", async ({ open }) => {
  const host = await open();
  await choose(host, "Mastermind");
  await press(host, "Invite a friend");
  const friend = await open(new URL(await host.getByLabel("Link to this room").inputValue()).hash);
  await nameSelf(friend, "Gus");
  await sees(host, ".seats", "Gus");

  for (const peg of ["green", "orange", "violet", "green"]) await press(host, peg);
  assert.equal(await host.locator(".draft .covered").count(), 4);
  await press(host, "Set");
  await sees(friend, "h1", "Your guess");
  await friend.keyboard.type("vvogrrr");
  assert.equal(await friend.inputValue("#move"), "VVOG");
  await friend.keyboard.press("Enter");
  await sees(host, ".turn", "1 in place, 2 out of place");
  await move(friend, "govg");
  await sees(friend, "h1", "You solved it in 2 guesses");
  await sees(host, "#status", "The code was GOVG");

  await press(friend, "Rematch");
  await sees(host, ".note", "Gus wants a rematch");
  await press(host, "Rematch");
  await sees(friend, "h1", "Choose a secret code");
  await sees(friend, ".score", "1 – 0");
  await sees(host, ".score", "0 – 1");
});

scene("tiles marks each letter, on the board and on the keys", async (stage) => {
  const { page } = await match(stage, "tiles", "erase");
  await move(page, "zzzzz");
  await page.locator(".note.error").waitFor();
  assert.equal(await page.inputValue("#move"), "zzzzz");
  for (const _ of "zzzzz") await press(page, "Erase");
  for (const key of [..."speed", "Enter"]) await press(page, key);
  await sees(page, ".turn", "s elsewhere, p not in the word, e elsewhere, e elsewhere, d not in");
  await page.keyboard.type("geese\n");
  await button(page, "e, in place").waitFor();
  await button(page, "p, not in the word").waitFor();
  await move(page, "erase");
  await sees(page, "h1", "You solved it in 3 guesses");
});

scene("hangman is played on the keys, and its figure needs no font", async (stage) => {
  const { page } = await match(stage, "hangman", "Rock 'n' roll");
  await press(page, "r");
  await button(page, "r, found").waitFor();
  for (const letter of "abdefghijmp") await press(page, letter);
  await sees(page, "h1", "You did not find it, with 11 misses");
  assert.equal(await page.locator(".figure .drawn path").count(), 11);
  assert.doesNotMatch(await page.innerText("body"), /[\u0c80-\u0cff\u2500-\u257f\ufe30-\uffef]/);
});

scene("a round outlasts a reload and a cut link", async (stage) => {
  const { page, ada } = await match(stage, "word", "fireball");
  await move(page, "facebook");
  await ada.says("/say good start");
  await sees(page, ".log", "good start");
  await sees(page, ".turn", "3 in place");
  await page.keyboard.type("fire");
  await page.reload();
  await sees(page, ".turn", "3 in place");
  await sees(page, ".log", "good start");

  stage.link.cut();
  await sees(page, ".link", "Reconnecting");
  await page.keyboard.type("ball\n");
  stage.link.mend();
  await sees(page, "h1", "You solved it in 2 guesses");
});

scene("an account stays signed in, with no password kept", async ({ open }) => {
  const page = await open();
  await register(page, "Fay");
  await page.reload();
  await online(page);
  await sees(page, "a.self", "Fay");
  const kept = await page.evaluate(() =>
    JSON.stringify([{ ...localStorage }, { ...sessionStorage }]),
  );
  assert.doesNotMatch(kept, /correct horse/);
});
