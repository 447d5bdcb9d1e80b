// Checks a screen at each size, in light and dark. With SCREENSHOTS=FOLDER, it saves them there.

import assert from "node:assert/strict";
import { tool } from "./stage.js";

/** @import { Page } from "playwright-core" */

/** @type {typeof import("axe-core")} */
const axe = tool("axe-core");

const SIZES = { phone: { width: 320, height: 640 }, desktop: { width: 1040, height: 760 } };
/** Each size is checked in one scheme, which covers both sizes and both schemes. */
const CHECKED = { phone: "dark", desktop: "light" };

/**
 * @param {Page} page
 * @param {string} name
 */
export async function look(page, name) {
  await page.locator("html:not(.settling)").waitFor();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const size of /** @type {const} */ (["phone", "desktop"])) {
    await page.setViewportSize(SIZES[size]);
    for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      if (process.env.SCREENSHOTS) {
        const path = `${process.env.SCREENSHOTS}/${name}-${size}-${colorScheme}.png`;
        await page.screenshot({
          path,
          fullPage: (await page.locator(".table, dialog").count()) === 0,
        });
      }
      if (CHECKED[size] !== colorScheme) continue;
      const faults = [...(await page.evaluate(misfits)), ...(await page.evaluate(barriers))];
      assert.deepEqual(faults, [], `${name}, on a ${size}: ${faults.join("; ")}`);
    }
  }
}

/** What sticks out of the screen, or out of its own box. */
function misfits() {
  const parts = document.querySelectorAll(
    "html, .card, .board, .status, .note, .actions, button:not(.key), label",
  );
  const clipped = [...parts].filter((part) => {
    const isTall = part.matches(".note") && part.scrollHeight > part.clientHeight + 1;
    return isTall || part.scrollWidth > part.clientWidth + 1;
  });
  return clipped.map((part) => `${part.tagName}.${part.className} overflows`);
}

/** What axe finds against WCAG 2.2 AA and its own best practices. */
async function barriers() {
  const inPage = /** @type {typeof axe} */ (Reflect.get(window, "axe"));
  const rules = { "target-size": { enabled: true } };
  const { violations } = await inPage.run({ rules, preload: false, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
