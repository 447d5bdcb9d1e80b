// A browser against a TCP player in each game, in both seats.

import assert from "node:assert/strict";
import { look, move, press, scenario, sees, terminal } from "./stage.js";

await scenario(async (open) => {
  const [page, ada] = [await open(), await terminal("ada")];
  await press(page, "guest");
  await rename("ADA");
  await sees(page, "#name-error", /is taken\.$/);
  await look(page, "name");
  await rename("grace");

  await ada.says("/play mastermind");
  await press(page, "Quick play");
  await sees(page, "#status", "ada is choosing a code");
  await sees(page, "#briefing", "Crack a code");
  await look(page, "awaiting-secret");
  await ada.says("GOVG");
  await move(page, "roy");
  await sees(page, "#move-error", "too short");
  await press(page, "blue");
  await press(page, "Guess");
  await sees(page, ".turn", "Guess 1, red orange yellow blue: 1 in place, 0 out of place.");
  await move(page, "v v o g");
  await sees(
    page,
    "#announcer",
    "Guess 2, violet violet orange green: 1 in place, 2 out of place.",
  );
  await ada.says("/say getting warmer");
  await move(page, "gogv");
  await sees(page, ".turn", "Guess 3");
  await page.fill("#move", "go");
  await look(page, "mastermind");
  await move(page, "govg");
  await sees(page, "#status", "You solved it in 4 guesses");
  await press(page, "Review");
  await sees(page, "#review", "1,296 →");
  await look(page, "review");

  await ada.says("/again");
  await press(page, "Accept rematch");
  await page.fill("#move", "rrby");
  await sees(page, "#draft", "????");
  await look(page, "secret");
  await press(page, "Set");
  await ada.hears(/^EVENT start game=mastermind length=4/);
  await ada.says("RRBY");
  await sees(page, "#status", "ada solved it in 1 guess");
  await press(page, "Lobby");

  await page.getByLabel("Hangman").check();
  await press(page, "Quick play");
  await sees(page, "#waiting", "Waiting for an opponent");
  await look(page, "waiting");
  await ada.says("/play hangman role=setter");
  await ada.hears(/^EVENT paired/);
  await ada.says("Café au lait");
  for (const letter of "eaoszrnb") await press(page, `${letter}$`);
  await sees(page, "#hangman", "blank a blank é space a blank space");
  await sees(page, ".figure", "(╯ರ ~ ರ）");
  await move(page, "z");
  await page.locator("#move-error:not(:empty)").waitFor();
  await look(page, "hangman");
  for (const letter of "qwxyk") await move(page, letter);
  await sees(page, "#detail", "The word was Café au lait.");
  await look(page, "hangman-lost");
  await press(page, "Lobby");

  await page.getByLabel("never which").check();
  await ada.says("/play word");
  await press(page, "Quick play");
  await ada.hears(/^EVENT paired/);
  await ada.says("fireball");
  // A move is never taken for a command.
  await move(page, "/quit");
  await page.locator("#move-error:not(:empty)").waitFor();
  for (const guess of ["factions", "facebook"]) await move(page, guess);
  await sees(page, ".turn", "facebook: 3 in place");
  await press(page, "Hint");
  await ada.hears(/^EVENT hint name=grace/);
  await sees(page, "#remark", /^Try \w{8}\./);
  assert.equal((await page.inputValue("#move")).length, 8);
  await look(page, "word");
  await press(page, "Give up");
  await press(page, "Really give up");
  await sees(page, "#status", "You gave up");
  await ada.hears(/^EVENT over result=abandoned guesses=2/);

  /** @param {string} name */
  async function rename(name) {
    await page.fill("#name", name);
    await press(page, "Save");
  }
});
