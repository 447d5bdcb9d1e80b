// Keeping order, and what the operator says and does.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { look } from "./support/look.js";
import { ADMIN_PASSWORD } from "./support/server.js";
import { scene } from "./support/stage.js";
import { choose, fill, match, move, online, press, register, sees } from "./support/user.js";

/** @import { Stage } from "./support/stage.js" */

/** @param {Stage} stage */
async function admin({ open }) {
  const page = await open("#/admin/order");
  await fill(page, { "Admin password": ADMIN_PASSWORD });
  await press(page, "Open admin mode");
  await sees(page, "h2", "Bans");
  return page;
}

scene("a report reaches an admin, who silences and lifts", async (stage) => {
  const boss = await admin(stage);
  const { page, ada } = await match(stage, "word", "fireball");
  await ada.says("/say <b>rude</b> words");
  await press(page, "Report ada");
  await fill(page, { "What did they do": "was <i>rude</i>" });
  await look(page, "report");
  await press(page, "Send the report");
  await sees(boss, ".notice", "Fay reports ada: was <i>rude</i>");
  await press(boss, "Reports");
  await sees(boss, ".report", "ada said: <b>rude</b> words");
  await look(boss, "reports");

  await press(boss, "Act on ada");
  await boss.getByLabel("What to do").selectOption("silence");
  await fill(boss, { Minutes: "10" });
  await look(boss, "manage");
  await press(boss, "Silence");
  await press(boss, "Dismiss report 1");
  await sees(boss, "main", "No reports");
  assert.match(await ada.asks("/say more"), /^ERR denied/);
  await choose(boss, "People");
  await sees(boss, ".list", /ada Until .*\d/);
  await look(boss, "order");
  await press(boss, "Lift the silence on ada");
  await ada.awaits("/say sorry", /^OK/);

  await fill(boss, { "Tell everyone": "Lunch at <noon>" });
  await press(boss, "Announce");
  await sees(page, ".notice", "Announcement: Lunch at <noon>");
});

scene("a banned account is told why, and a reset gives a password that works", async (stage) => {
  const [boss, page] = [await admin(stage), await stage.open()];
  await register(page, "Fay");
  await boss.getByRole("navigation").getByRole("link", { name: "Players" }).click();
  await sees(boss, ".list li", /Fay.*from 127\.0\.0\.1/);
  await press(boss, "More for Fay");
  await boss.getByLabel("What to do").selectOption("ban");
  await fill(boss, { "The reason": "cheating" });
  await press(boss, "Ban");
  await sees(page, ".notice", /You are banned.*cheating/);
  await page.locator("main.ended").waitFor();

  await boss.evaluate(() => location.assign("#/admin/order"));
  await press(boss, "Lift the ban on Fay");
  await sees(boss, "section", /Bans\s*None/);
  await press(page, "Reconnect");
  await online(page);
  await sees(page, "a.self", "Fay");

  for (const [verb, label] of [
    ["reset", "Reset the password"],
    ["delete", "Delete the account"],
  ]) {
    await fill(boss, { "A name": "Fay" });
    await press(boss, "Act on");
    await boss.getByLabel("What to do").selectOption(`${verb}`);
    await press(boss, `${label}`);
    if (verb === "delete") break;
    const password = await boss.innerText("dialog code");
    await sees(page, ".notice", "An admin has reset your password");
    assert.equal(await page.locator("a.self").count(), 0);
    await (await stage.terminal()).says(`/login Fay ${password}`);
    await press(boss, "Done");
  }
  await (await stage.terminal()).awaits("/stats Fay", /^ERR not-found/);
});

const MOTD = join(mkdtempSync(join(tmpdir(), "tableturn-")), "motd");
after(() => rmSync(dirname(MOTD), { recursive: true }));
writeFileSync(MOTD, "Welcome, <b>7B</b>.\nBe kind.\n");

scene(
  "the message of the day shows, and a draining server lets the round end",
  async (stage) => {
    await sees(await stage.open(), ".motd", /Welcome, <b>7B<\/b>\.\s+Be kind/);
    const { page } = await match(stage, "word", "fireball");
    const stopped = stage.server.stop("SIGTERM");
    await sees(page, ".notice", /The server will stop within \d+ seconds/);
    await move(page, "fireball");
    await stopped;
    await sees(page, "h1", "You solved it");
    await sees(page, ".link", "The server has stopped");
  },
  ["--motd", MOTD, "--drain-seconds", "600", "--keep-rounds=no"],
);

scene("a match and a party go on by themselves after a restart", async (stage) => {
  const { page, ada } = await match(stage, "word", "fireball");
  await move(page, "facebook");
  await sees(page, "li.turn", "3 in place");
  const host = await stage.open("#/host");
  await press(host, "Open the party");
  const gus = await stage.open(`#/join/${await host.innerText(".code")}`);
  await fill(gus, { Name: "Gus" });
  await press(gus, "Join");
  await host.getByLabel("Your own word").fill("erase");
  await press(host, "Use it");
  await move(gus, "speed");
  await sees(gus, "li.turn", "speed");

  await stage.server.stop("SIGTERM");
  const [, token] = /resume=(\S+)/.exec(await ada.hears(/^BYE shutdown/)) ?? [];
  await sees(page, ".link", "Your game is saved");
  await stage.server.start();
  await sees(page, ".seat.away", "ada");
  assert.equal(await page.locator(".clock").count(), 0, "the clock stands until all are back");
  await (await stage.terminal()).says(`/resume ${token}`);
  await page.locator(".clock").waitFor();
  await move(page, "fireball");
  await sees(page, "h1", "You solved it in 2 guesses");
  await move(gus, "erase");
  await sees(host, ".standings", /Gus.*1.*2/);
});
