// The page in other languages, and names that are a party's own.

import assert from "node:assert/strict";
import { look } from "./support/look.js";
import { scene } from "./support/stage.js";
import { choose, fill, move, press, sees } from "./support/user.js";

/** @import { Page } from "playwright-core" */

const SMALL = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const GAMES = ["word", "hangman", "tiles", "mastermind", "bulls"];
const SCREENS = ["players", "rankings", "account", "host", "puzzle", "homework", "mine", "admin"];
/** Names, codes and formats are the same in every language. */
const UNIVERSAL =
  /tableturn|guest\d+|CSV|JSON|Excel|QR|Enter|English|Español|Français|\b[ROYGBV]+\b|\b[a-z]{3}\d{3}\b/gi;

/**
 * Fails if anything is wider than the phone, is cut off in its button, or in Russian is Latin.
 * @param {Page} page
 * @param {string} name
 */
async function check(page, name) {
  const code = await page.getAttribute("html", "lang");
  await look(page, `${code}-${name}`);
  const cut = await page.evaluate(() =>
    [...document.querySelectorAll("html, button, nav, h1")]
      // A key reaches a little into the gap beside it.
      .filter((it) => it.scrollWidth > it.clientWidth + (it.matches(".key") ? 4 : 1))
      .map((element) => element.textContent?.slice(0, 40)),
  );
  assert.deepEqual(cut, [], name);
  if (code !== "ru") return;
  const text = (await page.innerText("body")).replace(UNIVERSAL, "");
  assert.deepEqual(text.match(/[a-z]{2,}/gi), null, name);
}

for (const [locale, secret, wrong] of [
  ["es-MX", "señal", "jabón"],
  ["fr-FR", "école", "livre"],
  ["ru-RU", "книга", "кошка"],
]) {
  scene(`an evening in ${locale} fits a small phone`, async ({ open, terminal }) => {
    const page = await open("", { ...SMALL, locale });
    const code = locale?.slice(0, 2);
    await page.locator("footer select").waitFor();
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    assert.deepEqual(
      loaded.filter((name) => name.endsWith(".ftl")).map((name) => name.slice(-6)),
      [`${code}.ftl`],
    );
    await check(page, "lobby");
    for (const screen of SCREENS) {
      await page.evaluate((screen) => location.assign(`#/${screen}`), screen);
      await page.locator("h1").first().waitFor();
      await check(page, screen);
    }

    for (const game of GAMES) {
      const moves = { mastermind: ["RGBY", "RRBB"], bulls: ["1234", "4321"] }[game] ?? [
        secret,
        wrong,
      ];
      const other = await terminal();
      await other.says(`/lang ${code}`);
      await other.says(`/play ${game} room=${game} role=setter`);
      const guesser = await open(`#room=${game}&game=${game}`, { ...SMALL, locale });
      await guesser.locator(".seats").waitFor();
      await other.says(`/secret ${moves[0]}`);
      await move(guesser, moves[1] ?? "");
      await guesser
        .locator(".note .unseen")
        .filter({ hasText: /\S/ })
        .waitFor({ state: "attached" });
      await check(guesser, game);
      await move(guesser, moves[0] ?? "");
      await guesser.locator(".status.ended").waitFor();
      await check(guesser, `${game}-over`);
      await guesser.close();
    }

    const teacher = await terminal();
    await teacher.says(`/host tiles room=7 lang=${code}`);
    await page.evaluate(() => location.assign("#/join/7"));
    await page.locator("input[name=name]").fill("Мила");
    await check(page, "join");
    await page.keyboard.press("Enter");
    await sees(page, ".self", "Мила");
    await teacher.says(`/secret ${secret}`);
    await move(page, secret ?? "");
    await page.locator(".standings").waitFor();
    await check(page, "party");
  });
}

scene("the switch changes the language at once, and it stays", async ({ open }) => {
  const page = await open();
  await page.getByLabel("Language").selectOption("es");
  await sees(page, "nav", "Jugar");
  await page.reload();
  await sees(page, "nav", "Jugar");
  await page.locator("footer select").selectOption("en");
  await choose(page, "Tiles");
  await press(page, "Options");
  await page.getByLabel("Language of the words").selectOption("ru");
  await press(page, "Done");
  await press(page, "Play solo");
  await sees(page, ".keyboard", /^йцукен/);
  await sees(page, "#status", "Russian");
});

scene("a second Sam is offered a name, and keeps it over a reload", async ({ open, terminal }) => {
  const [teacher, sam] = [await terminal(), await terminal()];
  await teacher.says("/host room=7");
  await sam.says("/join 7 Sam");
  const page = await open("#/join/7");
  await fill(page, { Name: "Sam" });
  await press(page, "Join");
  await sees(page, ".error", "How about Sam 2?");
  await press(page, "Join");
  await sees(page, ".self", "Sam 2");
  await page.reload();
  await sees(page, ".self", "Sam 2");
  await teacher.says("/kick Sam 2");
  await sees(page, ".self", "guest");
});
