// Parties, and the daily puzzle.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { look } from "./support/look.js";
import { ADMIN_PASSWORD } from "./support/server.js";
import { PHONE, scene, tool } from "./support/stage.js";
import { button, choose, fill, move, online, press, register, sees } from "./support/user.js";

/** @import { Page } from "playwright-core" */
/** @import { Stage } from "./support/stage.js" */

const WORDS = ["otter", "badger", "weasel", "marten", "ferret"];

/**
 * @param {Stage} stage
 * @param {string} hash
 * @param {string} name
 */
async function pupil({ open }, hash, name) {
  const page = await open(hash, PHONE);
  await fill(page, { Name: name });
  await press(page, "Join");
  await sees(page, ".seats", name);
  return page;
}

/**
 * What a phone's camera would read off the screen.
 * @param {Page} page
 */
async function scan(page) {
  const picture = (await page.locator(".qr").screenshot()).toString("base64");
  const { width, height, pixels } = await page.evaluate(async (picture) => {
    const bytes = Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas?.drawImage(image, 0, 0);
    return { width, height, pixels: canvas?.getImageData(0, 0, width, height).data.join() ?? "" };
  }, picture);
  /** @type {typeof import("jsqr").default} */
  const read = tool("jsqr");
  return read(Uint8ClampedArray.from(pixels.split(","), Number), width, height)?.data ?? "";
}

scene(
  "a class of 30 behind one address plays five rounds, with drops, and its CSV is whole",
  async (stage) => {
    const { open, terminal, link } = stage;
    const admin = await terminal();
    await admin.says(`/admin ${ADMIN_PASSWORD}`, "/list week12", `/import ${WORDS.join(", ")}`);
    const host = await open("#/host");
    await host.getByLabel("Game").selectOption("hangman");
    await host.getByLabel("Word list").selectOption("week12");
    await fill(host, { Rounds: "5" });
    await press(host, "Open the party");
    const [code, address] = [await host.innerText(".code"), await scan(host)];
    assert.equal(address, `${link.url}#/join/${code}`);

    const [fay, gus] = [
      await pupil(stage, new URL(address).hash, "Fay"),
      await pupil(stage, `#/join/${code}`, "Gus"),
    ];
    const others = await Promise.all(Array.from({ length: 28 }, (_, n) => terminal(`pupil${n}`)));
    for (const other of others) await other.says(`/join ${code}`);
    await sees(host, "h2", "30 players");
    await press(host, "Start");

    for (let round = 1; round <= 5; round++) {
      const [first, ...rest] = others;
      assert.ok(first);
      await first.hears(new RegExp(`^EVENT start .*round=${round}`));
      // One pupil tries the week's words, and the others copy.
      let word = "";
      for (const guess of WORDS) {
        if (!word && /solved=yes/.test(await first.asks(`/guess ${guess}`))) word = guess;
      }
      await sees(fay, ".seats", `Round ${round} of 5`);
      await press(fay, "z");
      await button(fay, "z, missed").waitFor();
      if (round === 2) await fay.reload();
      if (round === 3) link.halfClose("browser");
      if (round === 4)
        await Promise.all([host.reload(), rest.at(-1)?.drop(), others.pop(), rest.pop()]);
      await button(fay, "z, missed").waitFor();
      await sees(host, ".roster li", /Fay1 miss/);
      await move(fay, word);
      await sees(host, ".roster .solved", "Fay");
      assert.ok(!(await host.innerText("body")).includes(word), "the wall gives nothing away");
      await online(gus);
      await move(gus, word);
      await sees(gus, "h1", "Solved with 0 misses");
      for (const other of rest) await other.says(`/guess ${word}`);
      await sees(fay, "#status", `The word was ${word}`);
    }

    await sees(host, "h1", "That was the last round");
    await sees(host, ".standings tbody tr", /1.*5.*0/);
    const [download] = await Promise.all([
      host.waitForEvent("download"),
      host.getByText("Download CSV").click(),
    ]);
    const rows = (await readFile(await download.path(), "utf8")).trim().split(/\r?\n/);
    assert.equal(rows.length, 1 + 30 * 5);
    const fays = rows.map((row) => row.split(",")).filter((cells) => cells[1] === "Fay");
    assert.deepEqual(
      fays.map((cells) => cells.slice(4, 7).join()),
      Array(5).fill("solved,2,1"),
    );
    assert.deepEqual(fays.map((cells) => cells[3]).sort(), [...WORDS].sort());
    await press(fay, "All results");
    await sees(fay, "main", "5 rounds of Hangman, with 30 players");
  },
  ["--trust", "none"],
);

scene("a host sets a secret, locks, removes and ends; a watcher sees no letter", async (stage) => {
  const { open, terminal } = stage;
  const host = await open("#/host");
  await sees(host, "main", "Open the party");
  await look(host, "host");
  await press(host, "Open the party");
  const code = await host.innerText(".code");

  const fay = await open();
  await fay.evaluate(() => location.assign("#/join/abc000"));
  await fill(fay, { Name: "Fay" });
  await press(fay, "Join");
  await sees(fay, ".error", "No party or quiz has the code abc000");
  await look(fay, "join");
  await fay.evaluate((code) => location.assign(`#/join/${code}`), code.toUpperCase());
  await sees(fay, "h1", code.toUpperCase());
  await press(fay, "Join");
  await sees(fay, "h1", "to start");
  const [ann, bob, cy] = [
    await terminal("ann"),
    await terminal("bob"),
    await terminal("a_twenty_letter_name"),
  ];
  for (const other of [ann, bob, cy]) await other.says(`/join ${code}`);
  await press(host, "Lock");
  await sees(host, ".invitation", "Locked");
  await look(host, "party-gathering");

  const watcher = await open(`#/join/${code}`);
  await fill(watcher, { Name: "Late" });
  await press(watcher, "Join");
  await sees(watcher, ".error", /^That party is locked\. Ask its host to let \w+ in\.$/);
  await press(watcher, "Only watch");

  await host.getByLabel("Your own word").fill("erase");
  await press(host, "Use it");
  await move(fay, "speed");
  await ann.says("/guess erase", "/say it is erase");
  await bob.says("/guess crane");
  for (const wall of [host, watcher]) {
    await sees(wall, ".roster li", /Fay1 guess/);
    await sees(wall, ".roster li", /bob1 guess/);
    assert.doesNotMatch(await wall.innerText("body"), /erase|speed|crane/i);
  }
  await look(host, "party-round");
  await move(fay, "erase");
  await sees(fay, "h1", "Solved in 2 guesses");
  await press(host, "End the round");
  await sees(fay, ".note", "You are number 2");
  await fay.reload();
  await sees(fay, ".standings .own", "Fay");
  await sees(fay, "li.turn", "speed");
  await look(fay, "party-player");
  await sees(watcher, "h1", "The word was erase");
  await look(host, "party-between");

  await press(host, "Remove Fay");
  await press(host, "Yes, remove");
  await sees(fay, ".notice", "The host has removed you");
  await press(host, "End the party");
  await press(host, "Yes, end it");
  await sees(watcher, "h1", "The host ended the party");
  await sees(host, ".standings", "ann");
  await look(host, "party-ended");
  await press(host, "Lobby");
  await press(host, "Host a party");
  await host.getByRole("link", { name: "your last party" }).click();
  await sees(host, ".standings", "ann");
  await look(host, "results");
});

scene("between rounds one can join or only watch, and a dead link says so", async (stage) => {
  const [host, ann] = [await stage.terminal("teacher"), await stage.terminal("ann")];
  await host.says("/host tiles room=year7");
  await ann.says("/join year7");
  await host.says("/secret erase");
  await ann.says("/guess erase", "/leave");

  const fay = await pupil(stage, "#/join/year7", "Fay");
  await sees(fay, "#status", /The word was erase.*1 of 1 solved it/);
  const watcher = await stage.open("#/join/year7");
  await press(watcher, "Only watch");
  await sees(watcher, ".projector", "1 player");
  await host.says("/secret crane");
  await sees(fay, "h1", "Your guess");
  await sees(watcher, ".projector", "Round 2");
  assert.match(await host.asks("/players"), /total=1/);

  await watcher.evaluate(() => location.assign("#/join/xyz999"));
  await fill(watcher, { Name: "Gus" });
  await press(watcher, "Join");
  await sees(watcher, ".error", "No party or quiz has the code xyz999");
});

scene("a host can play too, and one who comes back keeps their board", async (stage) => {
  const host = await stage.open("#/host");
  await host.getByLabel("Game").selectOption("word");
  await fill(host, { Letters: "8", "A code of your own": "year7" });
  await host.getByLabel("I play too").check();
  await press(host, "Open the party");
  await sees(host, ".code", "year7");
  const fay = await pupil(stage, "#/join/year7", "Fay");
  await press(host, "Start");
  await move(host, "zzzzzzzz");
  await sees(host, "li.turn", "zzzzzzzz");
  await move(fay, "qqqqqqqq");
  await sees(fay, "li.turn", "qqqqqqqq");
  await press(fay, "Leave");
  await press(fay, "Yes, leave");
  await sees(fay, ".lobby", "Play solo");
  await fay.evaluate(() => location.assign("#room=year7"));
  await sees(fay, "li.turn", "qqqqqqqq");

  await host.goBack();
  await press(host, "Yes, end it");
  await sees(fay, "h1", "The host has gone");
  await press(host, "Results");
  await sees(host, ".standings", "Fay");
});

scene("a host keeps the wall clean, and lets pupils in after a ban", async (stage) => {
  const { open, terminal } = stage;
  const host = await open("#/host");
  await host.getByLabel("Chat").selectOption("off");
  await fill(host, { "A code of your own": "year7" });
  await press(host, "Open the party");
  await sees(host, ".code", "year7");
  const [rude, troll, admin] = [await terminal("rude"), await terminal("troll"), await terminal()];
  for (const other of [rude, troll]) await other.says("/join year7");
  assert.match(await troll.asks("/say hello"), /^ERR denied/);
  await press(host, "Start");
  await rude.hears(/^EVENT start/);
  await press(host, "End the round");
  await sees(host, ".standings", "rude");
  await press(host, "Remove rude");
  await press(host, "Yes, remove");
  await host.locator(".standings", { hasText: "rude" }).waitFor({ state: "detached" });

  await admin.says(`/admin ${ADMIN_PASSWORD}`, "/ban troll");
  await sees(host, "[role=status]", "has been banned");
  const fay = await open("#/join/year7", PHONE);
  await fill(fay, { Name: "Fay" });
  await press(fay, "Join");
  await sees(fay, "[role=alert]", "Ask its host to let Fay in");
  await fill(host, { "Let one in by name": "Fay" });
  await press(host, "Let in");
  await sees(host, ".notice", "Fay can join now");
  await look(host, "consent");
  await press(fay, "Join");
  await sees(fay, ".seats", "Fay");
  assert.equal(await fay.getByLabel("Chat message").count(), 0);
});

scene("a guest's daily try waits for them, and shows no secret", async ({ open }) => {
  const page = await open();
  await choose(page, "Tiles");
  await press(page, "Daily Tiles");
  await move(page, "xylyl");
  await sees(page, "li.turn", "xylyl");
  assert.equal(await button(page, "Give up").count(), 0);
  await press(page, "Leave");
  await press(page, "Daily Tiles");
  await sees(page, "li.turn", "xylyl");
});

scene(
  "the daily puzzle waits for an account, and gives a streak and a line",
  async ({ open, terminal }) => {
    const guest = await terminal();
    await guest.says("/daily tiles", ...Array(6).fill("boxes"));
    const [, secret = ""] = /secret=(\w+)/.exec(await guest.hears(/^EVENT over/)) ?? [];
    const page = await open();
    await register(page, "Fay");
    await choose(page, "Tiles");
    await press(page, "Daily Tiles");
    await move(page, "xylyl");
    await sees(page, "li.turn", "xylyl");
    assert.equal(await button(page, "Hint").count(), 0);
    await press(page, "Leave");
    await press(page, "Daily Tiles Go on");
    await sees(page, "li.turn", "xylyl");
    await move(page, secret);
    await sees(page, "h1", "You solved it in 2 guesses");
    assert.match(await page.getByLabel("Your result").inputValue(), /^tableturn tiles [\d-]+ 2\/6/);
    await look(page, "daily");

    await press(page, "Lobby");
    await press(page, "Daily Tiles Solved. Streak 1");
    await sees(page, "dialog", /Your streak is 1 day. 1 of 1 player/);
    await look(page, "today");
    await press(page, "Close");
    await page.click("a.self");
    await sees(page, ".streaks", "Daily streak 1, at best 1");
  },
);

scene("an account's climb goes with it to another browser", async ({ open, terminal }) => {
  const elsewhere = await terminal();
  await elsewhere.says(
    "/register Fay correct horse",
    "/play ladder rung=2",
    "/guess doggy",
    "/quit",
  );
  const page = await open("#/account");
  await fill(page, { Name: "Fay", Password: "correct horse" });
  await press(page, "Sign in");
  await press(page, "Climb the ladder Go on at rung 3");
  await sees(page, "#status", "Rung 3");
});
