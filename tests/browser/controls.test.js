// Double taps, the Back button, the keyboard, and controls that stay where they are.

import assert from "node:assert/strict";
import { PHONE, scene } from "./support/stage.js";
import { button, choose, doubleTap, match, move, nameSelf, press, sees } from "./support/user.js";

scene("the second of two taps does nothing", async ({ open, terminal }) => {
  const [page, ada] = [await open("", PHONE), await terminal("ada")];
  await page.clock.install();
  await page.reload();
  await nameSelf(page, "Fay");
  const shows = (/** @type {string} */ text) => () => sees(page, "h1, h2", text);

  await press(page, "Climb the ladder");
  await doubleTap(page, "z", () => button(page, "z, missed").waitFor());
  for (const letter of "ca") await press(page, letter);
  await doubleTap(page, "t", shows("You solved it with 1 miss"), "Next word");
  await doubleTap(page, "Review", shows("Review"), "Close");
  await press(page, "Close");
  await doubleTap(page, "Next word", shows("Your guess"), "x");
  await press(page, "d");
  await doubleTap(page, "Give up", shows("Give up this round"), "Yes, give up");
  await press(page, "Keep playing");
  await move(page, "doggy");
  await sees(page, "#status", /You solved it with 0 misses.*Rung 2/);

  await ada.says("/challenge Fay hangman");
  await doubleTap(page, "Accept", shows("ada is choosing"), "Leave");
  await ada.says("/secret otter");
  await sees(page, "h1", "Your guess");
});

scene("no key or button moves during a round", async (stage) => {
  const { page, ada } = await match(stage, "hangman", "Rock 'n' roll all night", PHONE);
  const places = () =>
    page
      .locator(".play button")
      .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  await page.locator("html:not(.settling)").waitFor();
  const before = await places();
  await press(page, "z");
  await button(page, "z, missed").waitFor();
  await press(page, "Hint");
  await sees(page, ".note", "Try");
  await ada.says("/say a line that is long enough to need two on a phone, or even three");
  await (await stage.terminal("bob")).says("/challenge Fay");
  await sees(page, ".notice", "bob challenges");
  await move(page, "12");
  await page.locator(".note.error").waitFor();
  assert.deepEqual(await places(), before);

  const tops = await page
    .locator(".phrase .pieces")
    .evaluateAll((words) =>
      words.map(
        (word) =>
          new Set([...word.children].map((piece) => piece.getBoundingClientRect().bottom)).size,
      ),
    );
  assert.deepEqual(tops, [1, 1, 1, 1, 1], "each word is on one line");
});

scene("Back and Leave go to the lobby, and ask only if a round is at stake", async ({ open }) => {
  const page = await open();
  const inLobby = () => sees(page, ".lobby", "Play solo");
  await choose(page, "Hangman");
  await press(page, "Turn the tables");
  await press(page, "Leave");
  await inLobby();
  await press(page, "Quick play");
  await sees(page, "h1", "Waiting");
  await page.goBack();
  await inLobby();

  await press(page, "Play solo");
  await press(page, "q");
  await button(page, "q, (missed|found)").waitFor();
  await page.goBack();
  await press(page, "Keep playing");
  await page.goBack();
  await press(page, "Yes, give up");
  await inLobby();
});

scene("the computer is played by keyboard alone, and typing replaces a hint", async ({ open }) => {
  const page = await open();
  /** @param {string} name */
  async function reach(name) {
    await page.locator("html:not(.settling)").waitFor();
    const target = button(page, name);
    for (let tabs = 0; !(await target.evaluate((one) => one === document.activeElement)); tabs++) {
      assert.ok(tabs < 30, `Tab never reaches ${name}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  await reach("Climb the ladder");
  await sees(page, "h1", "Your guess");
  await reach("Hint");
  await sees(page, ".note", /Try \w\. It is in [\d,]+ of [\d,]+ words that fit/);
  await page.keyboard.type("c");
  assert.equal(await page.inputValue("#move"), "c");
  await page.keyboard.type("\na\nt\n");
  await sees(page, "h1:focus", "You solved it with 0 misses");
  await reach("Review");
  await sees(page, "dialog", "At the start");
  await page.keyboard.press("Escape");
  await reach("Next word");
  await sees(page, "#status", "Rung 2");
});

scene("a secret for the computer shows, and its count holds after each guess", async ({ open }) => {
  const page = await open();
  await choose(page, "Mastermind");
  await press(page, "Turn the tables");
  await sees(page, "#status", "1 to 12 pegs");
  await page.keyboard.type("govg");
  await sees(page, ".draft", "GOVG");
  await page.keyboard.press("Enter");

  const seen = await page.waitForFunction(() => {
    const rows = [...document.querySelectorAll("li.turn .pieces")].map(
      (row) => row.textContent ?? "",
    );
    const count = /([\d,]+) codes fit/.exec(document.querySelector(".note")?.textContent ?? "");
    return count && { rows, count: count[1] };
  });
  const { rows = [], count } = (await seen.jsonValue()) ?? {};
  const pegs = [..."ROYGBV"];
  const codes = [1, 2, 3].reduce(
    (all) => all.flatMap((code) => pegs.map((peg) => code + peg)),
    pegs,
  );
  /** @type {(a: string, b: string) => string} */
  const score = (a, b) => {
    const common = pegs.map((peg) => Math.min(a.split(peg).length, b.split(peg).length));
    return `${[...a].filter((peg, i) => peg === b[i]).length} ${common.reduce((x, y) => x + y)}`;
  };
  const fit = codes.filter((code) => rows.every((row) => score(row, code) === score(row, "GOVG")));
  assert.equal(count, String(fit.length));
  await sees(page, "h1", "The computer solved it");
});

scene("a review agrees with the hints, and says where it stops", async (stage) => {
  const { page, ada } = await match(stage, "mastermind", "GOVG");
  for (let row = 1; (await page.locator(".status.ended").count()) === 0; row++) {
    await press(page, "Hint");
    await page.locator(".draft.suggested").waitFor();
    await press(page, "Enter");
    await sees(page, "li.turn", `Guess ${row},`);
    if (/solved=yes/.test(await ada.hears(/^EVENT guess/))) break;
  }
  await press(page, "Review");
  await sees(page, "dialog", "At the start, 1,296 codes could");
  const rows = await page.locator(".review li").count();
  assert.equal(await page.locator(".review .agreed").count(), rows);
  await press(page, "Close");

  await ada.says("/play word role=setter room=nook");
  await page.evaluate(() => location.assign("#room=nook"));
  await ada.hears(/^EVENT paired/);
  await ada.says("/secret xqzvk");
  for (const guess of ["xqzvv", "xqzvk"]) await move(page, guess);
  await press(page, "Review");
  await sees(page, "dialog", "The computer does not know this word");
});

scene(
  "the ladder goes on the next day",
  async ({ open, tab, terminal }) => {
    const [page, ada] = [await open(), await terminal()];
    await press(page, "Climb the ladder");
    await move(page, "cat");
    await sees(page, "h1", "You solved it");
    await page.close();
    await ada.awaits("/status", /connections=1/);
    const tomorrow = await tab(page);
    await press(tomorrow, "Climb the ladder Go on at rung 2");
    await sees(tomorrow, "#status", /Rung 2\. 5 letters/);
  },
  ["--grace-seconds", "0"],
);

scene("an old browser is told so in words", async ({ open, link }) => {
  const silent = await open("", { javaScriptEnabled: false });
  await sees(silent, "main", /JavaScript is off or this browser is too old.*Safari 16/s);

  // It stops with an error, which the stage's own pages may not have.
  const old = await (await open()).context().newPage();
  await old.addInitScript(() => Reflect.deleteProperty(Intl, "Segmenter"));
  await old.goto(link.url);
  await sees(old, "main", /This browser is too old for tableturn.*Firefox 125/s);
});
