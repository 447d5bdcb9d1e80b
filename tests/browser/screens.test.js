// Every screen fits 320 pixels and passes axe, in light and dark.

import assert from "node:assert/strict";
import { look } from "./support/look.js";
import { ADMIN_PASSWORD } from "./support/server.js";
import { scene } from "./support/stage.js";
import { button, choose, fill, match, move, press, register, sees } from "./support/user.js";

scene("the lobby, and the ways to a table", async ({ open, terminal, link }) => {
  const [ann, bob, cy] = [
    await terminal("ann"),
    await terminal("a_twenty_letter_name"),
    await terminal("cy"),
  ];
  await ann.says("/play hangman");
  await bob.says("/play hangman");
  const page = await open();
  await sees(page, ".tables", "ann vs");
  await look(page, "lobby");
  await press(page, "Options");
  await look(page, "options");
  await press(page, "Done");
  await page.getByRole("link", { name: "Players" }).click();
  await press(page, "More for ann");
  await press(page, "Mute them");
  await cy.says(`/challenge ${await page.innerText(".self")} mastermind guesses=8`);
  await sees(page, ".notice", "cy challenges");
  await look(page, "players");
  await press(page, "Decline");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await press(page, "Invite a friend");
  await sees(page, "h1", "Send this link");
  link.cut();
  await sees(page, ".link", "Reconnecting");
  await look(page, "invitation");
});

for (const { game, secret, guesses } of [
  { game: "mastermind", secret: "GOVG", guesses: ["royb", "vvog", "gogv"] },
  { game: "tiles", secret: "erase", guesses: ["pilot", "speed", "crane"] },
  { game: "word", secret: "fireball", guesses: ["factions", "facebook"] },
  { game: "bulls", secret: "4271", guesses: ["1234", "5678"] },
  { game: "hangman", secret: "Rock 'n' roll all night", guesses: [..."ezlxoqwn"] },
]) {
  scene(`a round of ${game}`, async (stage) => {
    const { page, ada } = await match(stage, game, secret);
    for (const guess of guesses) {
      await move(page, guess);
      await ada.hears(/^EVENT guess/);
    }
    await ada.says("/say getting warmer");
    await press(page, "Hint");
    await sees(page, ".note", "Try");
    await look(page, game);
    await move(page, secret);
    await sees(page, "h1", "You solved it");
    await look(page, `${game}-over`);
    await press(page, "Review");
    await page.locator(".review").waitFor();
    await look(page, `${game}-review`);
    await press(page, "Close");
    await press(page, "Rematch");
    await ada.says("/again");
    await page.fill("#move", secret);
    assert.equal(await page.locator(".key[aria-disabled=true]").count(), 0, "keys show the secret");
    await look(page, `${game}-setting`);
    await page.press("#move", "Enter");
    await ada.hears(/^EVENT start/);
    await ada.says(...guesses.map((guess) => `/guess ${guess}`));
    await press(page, "Show it");
    await look(page, `${game}-set`);
  });
}

scene("long secrets, and many rows", async (stage) => {
  const { page, ada } = await match(stage, "mastermind", "ROYGBVROYGBV");
  for (const pegs of ["RR", "OO", "YY", "GG", "BB", "VV", "RO", "YG", "BV"]) {
    await move(page, pegs.repeat(6));
    await ada.hears(/^EVENT guess/);
  }
  await look(page, "long-code");
  await press(page, "Give up");
  await button(page, "Keep playing").waitFor();
  await look(page, "give-up");
});

scene("an account, its record and the rankings", async ({ open, terminal }) => {
  const [ann, bob] = [await terminal(), await terminal()];
  await ann.says("/register ann correct horse", "/play mastermind rated");
  await bob.says("/register bob correct horse", "/play mastermind rated");
  await ann.says("/secret GOVG");
  await bob.says("/guess ROYB", "/guess VVOG", "/guess GOVG", "/secret RRBB");
  await ann.says("/guess ROYB", "/guess RRBB");
  await ann.hears(/^EVENT rated/);

  const page = await open("#/account");
  await choose(page, "I am new");
  await look(page, "register");
  await register(page, "Fay");
  await page.evaluate(() => location.assign("#/account"));
  await sees(page, "h1", "Your account");
  await look(page, "account");
  await page.getByRole("link", { name: "Rankings" }).click();
  await choose(page, "Mastermind");
  await sees(page, "table", "bob");
  await look(page, "rankings");
  await page.getByRole("link", { name: "bob" }).click();
  await sees(page, ".list", "solved in 3");
  await look(page, "record");
  await page.getByRole("link", { name: "solved in 3" }).click();
  await sees(page, ".replay", "GOVG");
  await look(page, "replay");
});

scene("the admin's words", async ({ open }) => {
  const page = await open("#/admin");
  await fill(page, { "Admin password": ADMIN_PASSWORD });
  await press(page, "Open admin mode");
  await fill(page, { Paste: "otter\nbadger\nice cream\nr2d2" });
  await press(page, "Add them");
  await sees(page, ".chips", "ice cream");
  await look(page, "admin");
});
