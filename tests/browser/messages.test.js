// The page's words come from the server's catalogue.

import assert from "node:assert/strict";
import { scene } from "./support/stage.js";
import { online, sees } from "./support/user.js";

scene("the words are fetched once, and not by way of the script", async ({ open }) => {
  const page = await open();
  await sees(page, "h1", "One sets a secret");
  const fetchers = await page.evaluate(() => {
    const entries = performance.getEntriesByName(new URL("en.ftl", location.href).href);
    return entries.map((entry) => entry.toJSON().initiatorType);
  });
  assert.equal(fetchers.length, 1);
  assert.notEqual(fetchers[0], "fetch");
});

scene("a page whose words do not come says so, and starts once they do", async ({ open }) => {
  const page = await open();
  await online(page);
  await page.route(/\.ftl$/, (route) => route.abort());
  await page.reload();
  await sees(page, "#verdict", "The server does not answer. Trying again…");
  await page.unroute(/\.ftl$/);
  await sees(page, "h1", "One sets a secret");
});

scene("an argument makes no element and no message", async ({ open }) => {
  const room = "<b>x</b>{ page-play }";
  const page = await open(`#/join/${encodeURIComponent(`${room}\0\0b\0`)}`);
  await sees(page, "h1", "Join the party");
  assert.deepEqual(await page.locator("h1 *").allTextContents(), [`${room}b`]);
});
