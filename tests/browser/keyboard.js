// The computer in both seats and the ladder, by keyboard alone.

import assert from "node:assert/strict";
import { look, scenario, sees } from "./stage.js";

await scenario(async (open) => {
  const page = await open();
  const { keyboard } = page;

  await sees(page, "#lobby", "Play solo");
  await activate("#play-computer");
  await sees(page, "#status", "How long should the code be?");
  await look(page, "length");
  await enter("99");
  await sees(page, "#move-error", "from 1 to 12");
  await keyboard.press("Control+A");
  await enter("12");
  await sees(page, "#detail", "12 pegs");
  await enter("roygbvroygbv");
  await sees(page, ".turn", "Guess 1");
  await look(page, "long-code");
  await activate("#give-up");
  await keyboard.press("Enter");
  await sees(page, "#status", "You gave up");
  await activate("#home");

  await sees(page, "#lobby", "Turn the tables");
  await activate("#play-setter");
  await sees(page, "#status", "Choose a secret code");
  await enter("vvyb");
  await sees(page, "#remark", /secrets? fits?/);
  await sees(page, "#status", /The computer solved it in \d guesses/);
  await activate("#home");

  await sees(page, "#lobby", "Hangman");
  await tabTo("#games input:checked");
  await keyboard.press("ArrowRight");
  await activate("#play-ladder");
  await sees(page, "#detail", "Rung 1");
  await look(page, "ladder");
  for (const letter of "cxat") await enter(letter);
  await sees(page, "#announcer", "x is a miss. c blank blank. 10 misses left.");
  await sees(page, "#status", "You solved it in 4 guesses");
  await activate("#again");
  await sees(page, "#detail", "Rung 2");

  await page.reload();
  await sees(page, ".notice", "A round against the computer ends");
  await activate(".notice .primary");
  await sees(page, "#detail", "Rung 2");

  /** @param {string} text typed wherever the page has put the focus */
  async function enter(text) {
    await keyboard.type(text);
    await keyboard.press("Enter");
  }

  /** @param {string} selector */
  async function tabTo(selector) {
    for (const key of [...Array(12).fill("Tab"), ...Array(24).fill("Shift+Tab")]) {
      if (await page.locator(`${selector}:focus`).count()) return;
      await keyboard.press(key);
    }
    assert.fail(`Tab does not reach ${selector}`);
  }

  /** @param {string} selector */
  async function activate(selector) {
    await tabTo(selector);
    await keyboard.press("Enter");
  }
});
