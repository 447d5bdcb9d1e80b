// What a player needs is in sight on a small phone, upright or on its side.

import assert from "node:assert/strict";
import { ADMIN_PASSWORD } from "./support/server.js";
import { scene } from "./support/stage.js";
import { match, move } from "./support/user.js";

/** @import { Page } from "playwright-core" */

const SIZES = [
  { width: 375, height: 553 },
  { width: 360, height: 560 },
  { width: 320, height: 568 },
  { width: 844, height: 340 },
];
const ROWS = [".draft", "li.turn:last-child"];
const GALLOWS = [".figure", ".lives", ".phrase"];

/**
 * The parts that are cut off by the screen or by a box that scrolls.
 * @param {string[]} selectors
 */
function outOfSight(selectors) {
  const parts = selectors.flatMap((selector) => [...document.querySelectorAll(selector)]);
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      observer.disconnect();
      const cut = entries.filter(({ intersectionRatio }) => intersectionRatio < 0.97);
      resolve(cut.map(({ target }) => target.getAttribute("class")));
    });
    for (const part of parts) observer.observe(part);
  });
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string[]} selectors
 */
async function inSight(page, name, selectors) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const selector of selectors) await page.locator(selector).waitFor();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.evaluate(() => new Promise(requestAnimationFrame).then(() => scrollTo(0, 0)));
    const title = `${name}-${size.width}x${size.height}`;
    const cut = await page.evaluate(outOfSight, [...selectors, ".key", ".play > .actions"]);
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${title}.png` });
    }
    assert.deepEqual(cut, [], title);
  }
}

/**
 * Each game's terms and secret, and enough wrong guesses to fill a small board.
 * @type {[string, string, string, string[]][]}
 */
const ROUNDS = [
  ["tiles guesses=10", "erase", "crane speed those build mount flock jumpy", ROWS],
  ["word", "fireball", "facebook football baseball aaaaaaaa bbbbbbbb cccccccc", ROWS],
  ["mastermind", "GOVG", "RRRR OOOO YYYY GGGG BBBB VVVV", ROWS],
  ["bulls", "0271", "1234 5678 9012 3456 7890 2468", ROWS],
  ["hangman", "a pinch of salt", "z a q x j", GALLOWS],
];

for (const [terms, secret, guesses, parts] of ROUNDS) {
  scene(`${terms} stays in sight`, async (stage) => {
    const { page, ada } = await match(stage, terms, secret);
    const [name] = terms.split(" ");
    await inSight(page, `${name}-first`, parts.slice(0, 1));
    for (const [index, guess] of guesses.split(" ").entries()) {
      await move(page, guess);
      await ada.hears(/^EVENT guess/);
      await page.locator(".sending").first().waitFor({ state: "detached" });
      if (index === 0) await inSight(page, `${name}-second`, parts);
    }
    await inSight(page, `${name}-late`, parts);
  });
}

/** What of the table lies under a notice or a line of chat, and where its first key is. */
function covered() {
  const boxOf = (/** @type {Element} */ part) => part.getBoundingClientRect();
  const table = boxOf(document.querySelector(".table") ?? document.body);
  const over = [...document.querySelectorAll(".notice, .link, .bubble p")].filter((part) => {
    const { bottom, left, right } = boxOf(part);
    return bottom > table.top + 0.5 || left < 0 || right > innerWidth;
  });
  const key = boxOf(document.querySelector(".key") ?? document.body);
  return { over: over.map((part) => part.textContent), key: Math.round(key.top) };
}

scene("a notice or a line of chat covers nothing, and moves no key", async (stage) => {
  const { page, ada } = await match(stage, "hangman", "erase");
  const bob = await stage.terminal("bob");
  const atEachSize = async (/** @type {string} */ name) => {
    await inSight(page, name, [".seats", ".score", ...GALLOWS]);
    const found = [];
    for (const size of [...SIZES, { width: 1040, height: 760 }]) {
      await page.setViewportSize(size);
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
      );
      found.push(await page.evaluate(covered));
    }
    return found;
  };
  const before = await atEachSize("quiet");
  await ada.says(`/say ${"a long line of chat ".repeat(8)}`);
  await page.locator(".bubble p").waitFor({ state: "attached" });
  assert.deepEqual(await atEachSize("chat"), before);
  await bob.says("/challenge Fay tiles");
  await page.locator(".notice").waitFor();
  assert.deepEqual(await atEachSize("notice"), before);
});

for (const game of ["hangman", "tiles"]) {
  scene(`${game} stays in sight over a Russian keyboard`, async (stage) => {
    const admin = await stage.terminal();
    const words = "съешь, мягких, французских, булок, выпей, чаю, ещё, жажда, этажи";
    await admin.says(`/admin ${ADMIN_PASSWORD}`, "/list russian", `/import ${words}`);
    const { page } = await match(stage, `${game} list=russian`, "булок");
    await move(page, game === "tiles" ? "выпей" : "я");
    await page.locator(".key.absent").first().waitFor();
    await inSight(page, `${game}-russian`, game === "tiles" ? ROWS : GALLOWS);
  });
}
