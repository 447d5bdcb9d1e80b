// Holds that a reload changes nothing on the screen.

import assert from "node:assert/strict";
import { online, sees } from "./user.js";

/** @import { Page } from "playwright-core" */

/** Every element with its classes, its text and its state, but for what a clock shows. */
function screen() {
  /** @param {Element} element @returns {string[]} */
  const describe = (element) => {
    if (element.matches(".countdown")) return ["clock"];
    if (element.matches(".bubble, .tables, .qr")) return [];
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const text = own.map((node) => node.textContent).join("");
    const state = [Reflect.get(element, "value"), element.getAttribute("aria-disabled")];
    const line = [element.tagName, element.getAttribute("class"), text, ...state].join("|");
    return [line, ...[...element.children].flatMap(describe)];
  };
  return [document.title, ...describe(document.body)].join("\n");
}

/**
 * Waits for a step to show, reloads, and finds the same screen.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} text
 */
export async function step(page, selector, text) {
  await sees(page, selector, text);
  const before = await settled(page);
  await page.reload();
  await online(page);
  assert.equal(await settled(page), before, `after a reload at ${text}`);
}

/** The screen once the server has answered all that the page has asked. @param {Page} page */
async function settled(page) {
  await page.locator(".empty", { hasText: "Loading" }).waitFor({ state: "detached" });
  for (const unfinished of [".sending", "main > .pulse", "footer:not(:has(select))"]) {
    await page.locator(unfinished).waitFor({ state: "detached" });
  }
  return page.evaluate(screen);
}
