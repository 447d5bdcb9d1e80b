// What every test is given: a server of its own, and browsers that reach it through a link.
//
// BROWSER=firefox runs in Firefox. LIVE=1 serves the bundle and its messages from the disk.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Link } from "./link.js";
import { Server } from "./server.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const tool = createRequire(new URL("../../../.ci/web/", import.meta.url));
const isFirefox = process.env.BROWSER === "firefox";
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

const PATIENCE_MS = Number(process.env.PATIENCE ?? 45) * 1000;
const BUNDLE = fileURLToPath(new URL("../../../src/web/bundle", import.meta.url));
const LOCALES = new URL("../../../locales/", import.meta.url);
/** What a browser says of a link that a test has broken. */
const NETWORK_NOISE = /WebSocket connection to|net::ERR_|establish a connection|was interrupted/;

/** @type {import("playwright-core")} */
const { chromium, firefox } = tool("playwright-core");
const find = (/** @type {string} */ names) => execSync(`command -v ${names}`).toString().trim();
// Playwright is pinned at a release that asks nothing of Firefox ESR that it lacks.
const browser = await (isFirefox
  ? firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? find("firefox-esr || command -v firefox"),
    })
  : chromium.launch({
      executablePath: process.env.CHROMIUM ?? find("chromium"),
      args: ["--disable-gpu"],
    }));
after(() => browser.close());

/**
 * @typedef {object} Stage
 * @property {Server} server
 * @property {Link} link the one that `open` uses
 * @property {Server["terminal"]} terminal
 * @property {(hash?: string, options?: BrowserContextOptions) => Promise<Page>} open a new visitor
 * @property {(beside: Page, hash?: string) => Promise<Page>} tab another in the same browser
 */

/**
 * A test that also fails on any script error, console error or breach of the page's policy.
 * @param {string} name
 * @param {(stage: Stage) => Promise<void>} play
 * @param {string[]} [flags] the server's
 */
export function scene(name, play, flags = []) {
  test(name, { timeout: 6 * PATIENCE_MS }, async (t) => {
    const server = new Server(flags);
    const link = new Link(() => server.webPort);
    t.after(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      link.close();
      await server.remove();
    });
    await Promise.all([server.start(), link.open()]);

    /** @type {string[]} */
    const faults = [];
    /** @type {(page: Page, hash?: string) => Promise<Page>} */
    const visit = async (page, hash = "") => {
      page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      await page.goto(link.url + hash);
      return page;
    };
    const realFaults = () => faults.filter((fault) => !NETWORK_NOISE.test(fault));
    try {
      await play({
        server,
        link,
        terminal: (name) => server.terminal(name),
        open: async (hash, options) => visit(await (await newContext(options)).newPage(), hash),
        tab: async (beside, hash) => visit(await beside.context().newPage(), hash),
      });
    } catch (error) {
      const pages = browser.contexts().flatMap((context) => context.pages());
      const texts = await Promise.all(pages.map((page) => page.innerText("body")));
      t.diagnostic([...realFaults(), ...texts].join(" ## ").replace(/\s+/g, " "));
      throw error;
    }
    assert.deepEqual(realFaults(), []);
  });
}

/** @param {BrowserContextOptions} [options] */
async function newContext(options) {
  const viewport = { width: 1040, height: 760 };
  const context = await browser.newContext({ viewport, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  if (process.env.LIVE) {
    await context.route(/\.(js|css)$/, (route) => {
      return route.fulfill({ path: BUNDLE + new URL(route.request().url()).pathname });
    });
    await context.route(/\.ftl$/, (route) =>
      route.fulfill({ body: catalogue(route.request().url()) }),
    );
  }
  return context;
}

/** @param {string} url */
function catalogue(url) {
  return readFileSync(new URL(basename(url), LOCALES), "utf8");
}
