// What a person does and sees.

import assert from "node:assert/strict";

/** @import { Page } from "playwright-core" */

/**
 * Waits until an element is visible and holds this text.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} text
 */
export async function sees(page, selector, text) {
  await page.locator(selector, { hasText: text }).first().waitFor();
}

/**
 * Waits until the page offers a link to pass on that holds this text.
 * @param {Page} page
 * @param {string} text
 */
export async function offersLink(page, text) {
  const holds = (/** @type {string} */ text) =>
    [...document.querySelectorAll("input")].some((field) => field.value.includes(text));
  await page.waitForFunction(holds, text);
}

/**
 * @param {Page} page
 * @param {string} name how the button's label starts
 */
export function button(page, name) {
  return page.getByRole("button", { name: new RegExp(`^${name}(\\W|$)`) });
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function press(page, name) {
  await button(page, name).click();
}

/**
 * Two taps on one spot, whatever is there by the second. The page's clock stands still between
 * them, so that they are as close on a slow machine as on a quick one.
 * @param {Page} page one whose clock is installed
 * @param {string} name
 * @param {() => Promise<unknown>} [between] what the first tap brings about
 * @param {string} [onto] a control for the second tap to land on, wherever it has appeared
 */
export async function doubleTap(page, name, between, onto) {
  /** @param {string} name */
  const centre = async (name) => {
    const box = await button(page, name).boundingBox();
    assert.ok(box);
    return /** @type {const} */ ([box.x + box.width / 2, box.y + box.height / 2]);
  };
  await button(page, name).click({ trial: true });
  const spot = await centre(name);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  await page.mouse.click(...spot);
  await between?.();
  await page.mouse.click(...(onto ? await centre(onto) : spot));
  await page.clock.resume();
}

/**
 * @param {Page} page
 * @param {string} title
 */
export async function choose(page, title) {
  await page.getByRole("radio", { name: new RegExp(`^${title}`) }).click();
}

/**
 * @param {Page} page
 * @param {Record<string, string>} fields by how their labels start
 */
export async function fill(page, fields) {
  for (const [label, text] of Object.entries(fields)) {
    await page.getByLabel(new RegExp(`^${label}`)).fill(text);
  }
}

/**
 * @param {Page} page
 * @param {string} text
 */
export async function move(page, text) {
  await page.fill("#move", text);
  await page.press("#move", "Enter");
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function nameSelf(page, name) {
  await page.click(".self");
  await fill(page, { Name: name });
  await press(page, "Save");
  await sees(page, ".self", name);
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function register(page, name, password = "correct horse") {
  await page.evaluate(() => location.assign("#/account"));
  await choose(page, "I am new");
  await fill(page, { Name: name, Password: password, "The same again": password });
  await press(page, "Create the account");
  await sees(page, ".lobby", "Rated duel");
  await sees(page, "a.self", name);
}

/**
 * Waits until the page has a working link.
 * @param {Page} page
 */
export async function online(page) {
  await page.locator("main.open").waitFor();
}

/**
 * Seats Fay, at the page, against ada, at a terminal, who sets the secret.
 * @param {import("./stage.js").Stage} stage
 * @param {string} terms
 * @param {string} [secret]
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function match({ open, terminal }, terms, secret, options) {
  const [page, ada] = [await open("", options), await terminal("ada")];
  await nameSelf(page, "Fay");
  await ada.says(`/play ${terms} role=setter room=den`);
  await page.evaluate(() => location.assign("#room=den"));
  await ada.hears(/^EVENT paired/);
  if (secret) await ada.says(`/secret ${secret}`);
  await sees(page, "h1", secret ? "Your guess" : "ada is choosing");
  return { page, ada };
}
