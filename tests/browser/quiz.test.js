// Puzzles by link, homework, and lists of one's own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { look } from "./support/look.js";
import { step } from "./support/reload.js";
import { scene } from "./support/stage.js";
import { button, choose, fill, move, online, press, register, sees } from "./support/user.js";

/** @import { Page } from "playwright-core" */
/** @import { Stage } from "./support/stage.js" */

const SMALL = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
/** Each player has an order of their own, so a test finds the secret by its clue. */
const SECRETS = new Map([
  ["swims in rivers", "otter"],
  ["the <b>second</b> month", "February"],
  ["a cold pudding", "ice cream"],
]);
const PASTED = [...SECRETS].map(([clue, word]) => `${word} = ${clue}`).join("\n");

/** The secret of the round in sight. @param {Page} page */
async function secretAt(page) {
  const secret = SECRETS.get(await page.innerText(".clue bdi"));
  assert.ok(secret);
  return secret;
}

/** The part of a link that names the screen. @param {Page} page @param {string} label */
async function linkAt(page, label) {
  return new URL(await page.getByLabel(label).inputValue()).hash;
}

/** @param {Page} page @param {string} label */
async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText(label).click()]);
  return readFileSync(await file.path(), "utf8");
}

/**
 * Makes a quiz of `SECRETS` at a terminal.
 * @param {Stage} stage
 */
async function setQuiz({ terminal }, options = "") {
  const teacher = await terminal("teacher");
  await teacher.says("/list my:week", ...PASTED.split("\n").map((entry) => `/add ${entry}`));
  const reply = await teacher.asks(`/quiz hangman list=my:week clues ${options}`);
  const [code = "", key = ""] = [/ code=(\S+)/, / key=(\S+)/].map((it) => it.exec(reply)?.[1]);
  return { teacher, code, key };
}

/** @param {Stage} stage @param {string} link @param {string} name */
async function begin({ open }, link, name) {
  const page = await open(link, SMALL);
  await fill(page, { Name: name });
  await press(page, "Play");
  await sees(page, "h1", "Your guess");
  return page;
}

/** @param {Page} page */
async function solve(page) {
  await move(page, await secretAt(page));
  await sees(page, "h1", "You solved it");
}

/** @param {Page} page */
async function giveUp(page) {
  await press(page, "Give up");
  await press(page, "Yes, give up");
  await sees(page, "h1", "You gave up");
}

/** Fails unless all of each is on the screen, with no scrolling. @param {Page} page @param {string[]} selectors */
async function inSight(page, ...selectors) {
  for (const selector of selectors) {
    const box = await page.locator(selector).first().boundingBox();
    assert.ok(box && box.y >= 0 && box.y + box.height <= SMALL.viewport.height, selector);
  }
}

scene("a teacher goes from a pasted list to a link, and then to the results", async (stage) => {
  const teacher = await stage.open("", SMALL);
  await press(teacher, "Set homework");
  await fill(teacher, { "Paste your words": `${PASTED}\n!!! = no word` });
  await sees(teacher, ".taken", /3 words, 3 with a clue\. 1 line is left out.*February.*Line 4/);
  await press(teacher, "Get the link");
  await sees(teacher, "h1", "Send this link to your class");
  await inSight(teacher, ".invitation input", ".code");
  await teacher.locator(".qr path").waitFor();

  const pupil = await stage.open("", SMALL);
  await fill(pupil, { "Join a room": (await teacher.innerText(".code")).toUpperCase() });
  await press(pupil, "Join");
  await sees(pupil, ".sheet", "Hangman, 3 rounds");
  await fill(pupil, { Name: "José" });
  await press(pupil, "Play");
  await sees(pupil, ".seats", /José.*Round 1 of 3/);
  await inSight(pupil, ".clue", ".keyboard", ".play > .actions");
  assert.equal(await button(pupil, "Hint").count(), 0);
  await solve(pupil);
  await press(pupil, "Next round");
  await sees(pupil, ".seats", "Round 2 of 3");
  await giveUp(pupil);
  await press(pupil, "Next round");
  await sees(pupil, ".seats", "Round 3 of 3");
  await solve(pupil);
  await sees(pupil, ".final", "Your score: 2 of 3");
  assert.equal(await pupil.locator(".notice").count(), 0);

  await press(teacher, "Refresh");
  await step(teacher, ".standings", /1José 3 of 3 played2/);
  assert.equal((await download(teacher, "Download CSV")).match(/José/g)?.length, 3);
  assert.equal((await download(teacher, "Totals (CSV)")).match(/José/g)?.length, 1);

  // This browser has had its try.
  const link = await linkAt(teacher, "Link for the players");
  await press(pupil, "Lobby");
  await pupil.evaluate((link) => location.assign(link), link);
  await sees(pupil, "[role=alert]", /2 of 3/);

  await press(teacher, "Close the quiz");
  await press(teacher, "Yes, close it");
  await sees(teacher, "h1", "This quiz is closed");
  await sees(await stage.open(link), "[role=alert]", /closed/);
  await sees(await stage.open("#quiz=bbb-ccc-ddd"), "[role=alert]", "No quiz has the code");
  await sees(await stage.open(`#results=${"0".repeat(32)}`), ".card", "No quiz has this link");
});

scene("a puzzle is sent in two steps, and its maker sees who solved it", async (stage) => {
  const maker = await stage.open("", SMALL);
  await press(maker, "Send a puzzle");
  await fill(maker, { "Your secret word": "February", "A clue": "the <b>second</b> month" });
  await fill(maker, { "Your name": "Ms Núñez" });
  await inSight(maker, "button[type=submit]");
  await press(maker, "Get the link");
  await sees(maker, "h1", "Send this link to a friend");

  const friend = await begin(stage, await linkAt(maker, "Link for the players"), "Мила");
  await sees(friend, ".seats", "from Ms Núñez");
  await solve(friend);
  await press(friend, "Send one back");
  await sees(friend, "h1", "Send a puzzle");

  const later = await stage.tab(maker);
  await press(later, "Your quizzes and lists");
  await later.getByRole("link", { name: "Hangman, 1 round" }).click();
  await sees(later, ".standings", /1Мила 1 of 1 played1/);
  assert.doesNotMatch(await later.evaluate(() => JSON.stringify(localStorage)), /February/i);
});

scene("a reload changes no screen of a quiz, and a pause keeps the board", async (stage) => {
  const { code } = await setQuiz(stage, "rounds=2 hints reveal=no");
  const page = await stage.open(`#quiz=${code}`, SMALL);
  await step(page, "h1", "A quiz from teacher");
  await fill(page, { Name: "José" });
  await press(page, "Play");
  await step(page, ".seats", "Round 1 of 2");
  await move(page, "z");
  await step(page, ".note", "z is a miss");
  await press(page, "Pause");
  await step(page, ".card", "You will play as José");
  await press(page, "Play");
  await sees(page, ".note", "z is a miss");
  await giveUp(page);
  await step(page, "h1", "You gave up");
  assert.doesNotMatch(await page.innerText(".play"), /otter|February|ice cream|Review/i);
  await press(page, "Next round");
  await step(page, ".seats", "Round 2 of 2");
  await button(page, "Hint").waitFor();
  await solve(page);
  await step(page, ".final", "Your score: 1 of 2");
});

scene("pupils play on across a dropped link, a stop and a crash", async (stage) => {
  const { code, key } = await setQuiz(stage);
  const [jose, sam] = [
    await begin(stage, `#quiz=${code}`, "José"),
    await begin(stage, `#quiz=${code}`, "Sam"),
  ];
  await solve(sam);
  await press(sam, "Next round");
  await sees(sam, ".seats", "Round 2 of 3");

  const mishaps = {
    z: async () => stage.link.cut(),
    x: () => stage.server.stop("SIGKILL"),
    q: () => stage.server.stop("SIGTERM"),
  };
  for (const [letter, mishap] of Object.entries(mishaps)) {
    await move(jose, letter);
    await sees(jose, ".note", `${letter} is a miss`);
    const board = await jose.innerText(".play");
    await mishap();
    await jose.locator("main.retrying").waitFor();
    if (letter === "z") stage.link.mend();
    else await stage.server.start();
    await online(jose);
    assert.equal(await jose.innerText(".play"), board, letter);
  }
  await solve(jose);
  await online(sam);
  await sees(sam, ".seats", /Sam.*1 solved.*Round 2 of 3/);
  await solve(sam);
  await sees(
    await stage.open(`#results=${key}`),
    ".standings",
    /1Sam 2 of 3 played202José 1 of 3 played13/,
  );
});

scene("a guess whose answer a crash takes counts once, also for an account", async (stage) => {
  const { code } = await setQuiz(stage);
  const page = await stage.open();
  await register(page, "Fay");
  await page.evaluate((code) => location.assign(`#quiz=${code}`), code);
  await press(page, "Play");
  await sees(page, "h1", "Your guess");
  const mishaps = { z: () => stage.link.freeze(), x: () => stage.link.deafen() };
  for (const [letter, mishap] of Object.entries(mishaps)) {
    mishap();
    await move(page, letter);
    await page.locator("main.retrying").waitFor();
    await stage.server.stop("SIGKILL");
    await stage.server.start();
    stage.link.mend();
    await sees(page, ".note", `${letter} is a miss`);
  }
  await sees(page, ".board", "9 misses left");
  assert.equal(await page.locator(".note.error").count(), 0);
  await page.goBack();
  await sees(page, ".card", "You will play as Fay");
});

scene("a guest's list of codes is sent again as it was, for a friend", async (stage) => {
  const page = await stage.open("#/mine");
  await page.getByText("Make a list").click();
  await fill(page, { "Paste your words": "0123 = count up", "A name to keep": "codes" });
  await press(page, "Save");
  await sees(page, ".list", "codes 1 word");
  // Another tab has a place of its own, to which the server has no list.
  const other = await stage.tab(page);
  await choose(other, "Bulls");
  await press(other, "Options");
  await other.getByLabel("Word list").selectOption("my:codes");
  await other.getByLabel("Your seat").selectOption("setter");
  await press(other, "Done");
  await press(other, "Invite a friend");
  const friend = await stage.open(await linkAt(other, "Link to this room"));
  await press(other, "Draw one");
  await sees(friend, "h1", "Your guess");
  assert.equal(await friend.locator(".clue").count(), 0);
  await move(friend, "0123");
  await step(friend, ".clue", "count up");
});

scene("a browser has one try, in any tab, and a name is taken once", async (stage) => {
  const { code } = await setQuiz(stage);
  const first = await begin(stage, `#quiz=${code}`, "Sam");
  const second = await stage.tab(first, `#quiz=${code}`);
  await sees(second, ".card", "You will play as Sam");
  await press(second, "Play");
  await move(second, "z");
  await sees(second, ".note", "z is a miss");
  await move(first, "x");
  await sees(first, ".note", /z is a miss.*\w/);
  await move(first, "x");
  await sees(first, ".note", "x is a miss");

  const other = await stage.open(`#quiz=${code}`);
  await fill(other, { Name: "sam" });
  await press(other, "Play");
  await sees(other, ".error", /sam 2/i);
  await press(other, "Play");
  await sees(other, ".seats", /sam 2/i);
});

scene("invited players have links of their own, and the results have pages", async (stage) => {
  const teacher = await stage.open("#/homework");
  await teacher.getByLabel("Game").selectOption("mastermind");
  await teacher.getByText("More options").click();
  await fill(teacher, { Rounds: "2" });
  await teacher.getByLabel("Invited players only").check();
  await press(teacher, "Get the link");
  await sees(teacher, "h1", "Invite your players");
  const others = Array.from({ length: 20 }, (_, index) => `Pupil ${index + 10}`);
  await fill(teacher, { "Their names": ["José", "<b>", ...others].join("\n") });
  await press(teacher, "Invite them");
  await sees(teacher, ".error", "<b>:");
  assert.equal(await teacher.getByLabel("Their names").inputValue(), "<b>");
  const link = await linkAt(teacher, "Link for José");

  const pupil = await stage.open(link);
  await sees(pupil, ".card", "You will play as José");
  await press(pupil, "Play");
  await sees(pupil, ".seats", /José.*Round 1 of 2/);

  await teacher.reload();
  await press(teacher, "José");
  assert.equal(await linkAt(teacher, "Link for José"), link);
  await teacher.keyboard.press("Escape");
  await press(teacher, "Next page");
  await sees(teacher, ".standings", "Pupil 29");
});

scene("a guest's list outlasts a crash, and becomes the account's", async (stage) => {
  const page = await stage.open("#/mine");
  await page.getByText("Make a list").click();
  const buffer = Buffer.from('Word,Clue\nFebruary,"short, and ""cold"""\notter,\n');
  await page.getByLabel("Or choose").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await fill(page, { "A name to keep": "Week 12" });
  await press(page, "Save");
  await sees(page, ".list", "week-12 2 words");

  const crash = async () => {
    await stage.server.stop("SIGKILL");
    await page.locator("main.retrying").waitFor();
    await stage.server.start();
    await online(page);
  };
  await crash();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await choose(page, "Hangman");
  await press(page, "Options");
  await page.getByLabel("Word list").selectOption("my:week-12");
  await fill(page, { Letters: "8" });
  await page.getByLabel("Show clues").check();
  await press(page, "Done");
  await press(page, "Play solo");
  await sees(page, ".clue", 'short, and "cold"');
  await press(page, "Leave");
  await sees(page, ".lobby", "words from “week-12”");

  await crash();
  await register(page, "Fay");
  await press(page, "Your quizzes and lists");
  await press(page, "Show “week-12”");
  await sees(page, "dialog", /February short, and "cold"otter/);
  await page.keyboard.press("Escape");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /otter/);
  await press(page, "Delete “week-12”");
  await press(page, "Delete the list");
  await sees(page, ".made", "None yet. The words that you paste");
});

scene("words that a game refuses stay in the box, and leave no list behind", async (stage) => {
  const page = await stage.open();
  await register(page, "Fay");
  await press(page, "Set homework");
  await fill(page, { "Paste your words": "ice cream\nhot dog" });
  await page.getByLabel("Game").selectOption("tiles");
  await press(page, "Get the link");
  await sees(page, ".error", /\w/);
  assert.equal(await page.getByLabel("Paste your words").inputValue(), "ice cream\nhot dog");
  await fill(page, { "Paste your words": "ice cream\notter\nheron" });
  await press(page, "Get the link");
  await sees(page, ".notice", "1 entry of the list does not suit this game");
  await page.getByRole("link", { name: "Your quizzes and lists" }).click();
  await sees(page, ".made", /Tiles, 2 rounds.*0 players/);
  await sees(page, ".made", "3 words");
  assert.equal(await button(page, "Delete").count(), 1);
});

scene("a party has pasted words with clues, and its host gets the guesses", async (stage) => {
  const host = await stage.open("#/host");
  await host.getByLabel("Game").selectOption("hangman");
  const cells = PASTED.replaceAll(" = ", "\t");
  await fill(host, { "Paste your words": cells, "A code of your own": "class" });
  await press(host, "Take column 1 as words");
  await sees(host, ".taken", "3 words, 3 with a clue");
  await press(host, "Open the party");
  await sees(host, ".code", "class");
  const pupil = await stage.open("#/join/class", SMALL);
  await fill(pupil, { Name: "José" });
  await press(pupil, "Join");
  await sees(host, ".roster", "José");
  await press(host, "Start");
  const secret = await secretAt(pupil);
  assert.equal(await secretAt(host), secret);
  await move(
    pupil,
    "z".repeat(secret.length).replace(/./g, (z, at) => (secret[at] === " " ? " " : z)),
  );
  await sees(pupil, ".note", "is a miss");
  await move(pupil, secret);
  await step(pupil, "h1", secret);
  await press(host, "End the party");
  await press(host, "Yes, end it");
  await step(host, ".downloads", "With guesses");
  assert.match(await download(host, "With guesses (CSV)"), /zzz/);
  assert.doesNotMatch(await download(host, "Download CSV"), /zzz/);
  assert.match(await download(host, "Totals (CSV)"), /José/);
  await press(pupil, "All results");
  await sees(pupil, ".downloads", "Totals");
  assert.equal(await pupil.getByText("With guesses").count(), 0);
});

scene(
  "an earlier daily puzzle goes by the server's calendar, and leaves today's try alone",
  async ({ open, terminal }) => {
    const today = /date=(\S+)/.exec(await (await terminal()).asks("/today"))?.[1] ?? "";
    const page = await open("", { timezoneId: "Pacific/Pago_Pago" });
    await press(page, "Daily Tiles");
    await move(page, "crane");
    await sees(page, ".note", "Guess 1");
    await press(page, "Leave");
    await press(page, "Earlier daily puzzles");
    const yesterday = new Date(await page.getByLabel("Date").inputValue());
    assert.equal(Date.parse(today) - yesterday.getTime(), 24 * 60 * 60_000);
    await look(page, "earlier");
    await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
    const date = yesterday.toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" });
    await move(page, "slate");
    await sees(page, ".note", "Guess 1");
    await step(page, "#status", `The puzzle of ${date}.`);
    await giveUp(page);
    await press(page, "Lobby");
    await sees(page, ".lobby", "Go on with your try");
    await press(page, "Daily Tiles");
    await sees(page, ".note", /Guess 1, crane/i);
  },
  ["--timezone", "Pacific/Kiritimati"],
);

scene("a maker's screens are fetched on demand, and say so if they cannot be", async ({ open }) => {
  const page = await open();
  await online(page);
  const fetched = () => performance.getEntriesByType("resource").map(({ name }) => name);
  assert.doesNotMatch((await page.evaluate(fetched)).join(), /extra/);
  await page.route(/extra\.js$/, (route) => route.abort());
  await press(page, "Set homework");
  await sees(page, "h1", "This screen could not be loaded");
  await page.unroute(/extra\.js$/);
  await press(page, "Try again");
  await sees(page, "h1", "Set homework");
  await page.getByLabel("Language", { exact: true }).selectOption("es");
  await sees(page, "button", "Obtener el enlace");
});

for (const locale of ["en", "ru"]) {
  scene(`each screen of a quiz fits and is accessible, in ${locale}`, async ({ open }) => {
    const teacher = await open("#/puzzle", { locale });
    await teacher.locator("input[name=secret]").waitFor();
    await look(teacher, `${locale}-puzzle`);
    await teacher.evaluate(() => location.assign("#/homework"));
    await teacher.fill(
      "textarea",
      `otter = ${"swims in rivers, ".repeat(11)}\nheron = ${"wades ".repeat(9)}\n!!! = no`,
    );
    await sees(teacher, ".taken", "otter, heron");
    await teacher.click("summary");
    await look(teacher, `${locale}-homework`);
    await teacher.click("button[type=submit]");

    const pupil = await open(`#quiz=${await teacher.innerText(".code")}`, { locale });
    await pupil.fill("input[name=name]", "María José Fernández");
    await look(pupil, `${locale}-quiz-join`);
    await pupil.click("button[type=submit]");
    for (const round of ["first", "last"]) {
      await pupil.locator(".status.mine").waitFor();
      const isOtter = (await pupil.innerText(".clue")).includes("swims");
      if (isOtter) await look(pupil, `${locale}-quiz-round`);
      await move(pupil, isOtter ? "otter" : "heron");
      await pupil.locator(".status.ended").waitFor();
      await look(pupil, `${locale}-quiz-${round}-over`);
      if (round === "first") await pupil.click(".actions .primary");
    }

    await teacher.click(".titled button");
    await sees(teacher, ".standings", "María");
    await teacher.click("summary");
    await teacher.fill("textarea", "Sam");
    await teacher.click("button[type=submit]");
    await sees(teacher, ".invited", "Sam");
    await look(teacher, `${locale}-quiz-results`);
    await teacher.evaluate(() => location.assign("#/mine"));
    await teacher.locator(".made .list b").waitFor();
    await look(teacher, `${locale}-mine`);
  });
}
