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
