// What outlasts a lost link, a closed tab or a night.

import assert from "node:assert/strict";
import { ADMIN_PASSWORD } from "./support/server.js";
import { scene } from "./support/stage.js";
import {
  choose,
  fill,
  match,
  move,
  nameSelf,
  online,
  press,
  register,
  sees,
} from "./support/user.js";

scene("chat that was missed is there on return", async (stage) => {
  const { page, ada } = await match(stage, "word", "cat");
  await ada.says("/say before");
  await sees(page, ".log", "before");
  stage.link.cut();
  await ada.hears(/^EVENT away/);
  await ada.says("/say meanwhile");
  stage.link.mend();
  await sees(page, ".log", /^ada beforeada meanwhile$/);
});

scene("a challenger's reload or lost link leaves the challenge standing", async (stage) => {
  const [page, ada] = [await stage.open("#/players"), await stage.terminal("ada")];
  await nameSelf(page, "Fay");
  await press(page, "Challenge ada");
  await press(page, "Send the challenge");
  await ada.hears(/^EVENT challenge/);
  await page.reload();
  await sees(page, "h1", "Waiting for ada to answer");
  stage.link.cut();
  await sees(page, ".link", "Reconnecting");
  await ada.says("/accept");
  stage.link.mend();
  await sees(page, "h1", "Choose a secret");
});

scene(
  "a round against the computer outlasts the grace time",
  async ({ open, link, terminal }) => {
    const [page, ada] = [await open(), await terminal("ada")];
    await press(page, "Climb the ladder");
    await move(page, "z");
    await sees(page, ".missed", "z");
    link.cut();
    // This place is dropped later than the page's, and gone once the grace time is over.
    const witness = await terminal();
    await witness.says("/keep");
    witness.drop();
    await ada.awaits("/who", /total=2 /);
    link.mend();
    await online(page);
    await page.reload();
    await sees(page, ".missed", "z");
  },
  ["--grace-seconds", "2"],
);

scene("the browser keeps a guest's daily try, line and streak", async ({ open, terminal }) => {
  const spoiler = await terminal();
  await spoiler.says("/daily hangman");
  for (const letter of "zqxjkvwyfbghmpdculnsrtoiae") {
    if (/left=0|solved=yes/.test(await spoiler.asks(`/guess ${letter}`))) break;
  }
  const [, secret = "", date = ""] =
    /secret=(\w+).*daily=(\S+)/.exec(await spoiler.hears(/^EVENT over/)) ?? [];
  const yesterday = new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);
  const page = await open();
  const earlier = { date: yesterday, guesses: [], streak: { days: 3, last: yesterday } };
  await page.evaluate(
    (hangman) => localStorage.setItem("tableturn.daily", JSON.stringify({ hangman })),
    earlier,
  );
  /** The server has forgotten this guest. */
  async function comeBack() {
    await page.addInitScript(() => {
      sessionStorage.clear();
      localStorage.removeItem("tableturn.places");
    });
    await page.reload();
    await choose(page, "Hangman");
  }
  await choose(page, "Hangman");
  await sees(page, ".way", "Streak 3. Keep it going");
  await press(page, "Daily Hangman");
  await move(page, secret.charAt(0));
  await sees(page, ".note", "is right");

  await comeBack();
  await sees(page, ".way", "Go on with your try");
  await press(page, "Daily Hangman");
  await sees(page, ".note", "is right");
  await move(page, secret);
  await sees(page, ".dock", "Streak 4");
  const line = await page.getByLabel("Your result, to share").inputValue();

  await comeBack();
  await sees(page, ".way", "Solved. Streak 4");
  await press(page, "Daily Hangman");
  assert.equal(await page.getByLabel("Line to share").inputValue(), line);
});

scene("an account goes on above a rung that it gave up", async ({ open }) => {
  const page = await open();
  await register(page, "Fay");
  await press(page, "Climb the ladder");
  await move(page, "z");
  await press(page, "Give up");
  await press(page, "Yes, give up");
  await press(page, "Next word");
  await sees(page, "#status", "Rung 2");
  await page.evaluate(() => localStorage.removeItem("tableturn.rungs"));
  await press(page, "Leave");
  await sees(page, ".way", "Go on at rung 2");
});

scene("admin mode holds for its tab, and for no other", async ({ open, tab }) => {
  const page = await open("#/admin");
  await fill(page, { "Admin password": ADMIN_PASSWORD });
  await press(page, "Open admin mode");
  await sees(page, "h2", "Add words");
  await page.reload();
  await sees(page, "h2", "Add words");
  assert.doesNotMatch(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])),
    /sesame/,
  );
  const next = await tab(page);
  await page.close();
  await next.evaluate(() => location.assign("#/admin"));
  await next.reload();
  await online(next);
  await next.getByLabel("Admin password").waitFor();
});
