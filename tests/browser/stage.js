// What the scenarios share: Chromium on the page, and players over TCP.
//
// `tests/it/browser.rs` starts a server and runs `node SCENARIO.js PAGE_URL TCP_PORT`. With
// SCREENSHOTS set to a folder, each `look` saves its screen at both widths, in light and dark.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { createRequire } from "node:module";
import { connect } from "node:net";
import { createInterface } from "node:readline";

/** @import { Page } from "playwright-core" */

/** @type {import("playwright-core")} */
const { chromium } = createRequire(new URL("../../.ci/web/", import.meta.url))("playwright-core");
const [pageUrl, tcpPort] = process.argv.slice(2);

const WIDTHS = { phone: { width: 360, height: 740 }, desktop: { width: 1040, height: 760 } };

/**
 * Runs a scenario, and fails it on any script error, console error or breach of the policy.
 * @param {(open: (path?: string) => Promise<Page>) => Promise<void>} play
 */
export async function scenario(play) {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  /** @type {string[]} */
  const faults = [];
  try {
    await play(async (path = "") => {
      const page = await browser.newPage({ viewport: WIDTHS.desktop });
      page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      await page.goto(new URL(path, pageUrl).href);
      return page;
    });
  } finally {
    await browser.close();
    assert.deepEqual(faults, []);
  }
  process.exit();
}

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
 * @param {Page} page
 * @param {string} name how the button's label starts
 */
export async function press(page, name) {
  await page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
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
 * Checks that the screen fits each width.
 * @param {Page} page
 * @param {string} name
 */
export async function look(page, name) {
  for (const [size, viewport] of Object.entries(WIDTHS)) {
    await page.setViewportSize(viewport);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= viewport.width, `${name} is ${width} pixels wide on a ${size}`);
    if (!process.env.SCREENSHOTS) continue;
    for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
      await page.emulateMedia({ colorScheme });
      const path = `${process.env.SCREENSHOTS}/${name}-${size}-${colorScheme}.png`;
      await page.screenshot({ path, fullPage: true, animations: "disabled" });
    }
  }
}

/**
 * A script over plain TCP.
 * @param {string} name
 */
export async function terminal(name) {
  const socket = connect(Number(tcpPort), "127.0.0.1");
  const lines = createInterface({ input: socket, crlfDelay: Infinity })[Symbol.asyncIterator]();
  const player = {
    /** Skips to the line that matches. @param {RegExp} pattern */
    async hears(pattern) {
      for (;;) {
        const { value, done } = await lines.next();
        assert.ok(!done, `${name} never heard ${pattern}`);
        if (pattern.test(value)) return value;
      }
    },
    /** Sends a line, which must be carried out. @param {string} line */
    async says(line) {
      socket.write(`${line}\n`);
      assert.match(await player.hears(/^(OK|ERR) /), /^OK/);
    },
    drop: () => socket.destroy(),
  };
  await player.says("/mode script");
  await player.says(`/name ${name}`);
  return player;
}
