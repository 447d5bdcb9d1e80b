// The general rule: at every step of a game in each format, a reload changes nothing on the screen.

import assert from "node:assert/strict";
import { step } from "./support/reload.js";
import { scene } from "./support/stage.js";
import { choose, fill, move, nameSelf, press, register, sees } from "./support/user.js";

/** @import { Page } from "playwright-core" */

/** The moves of a game, the same in every run. */
const SECRETS = { tiles: "crane", hangman: "ice cream", mastermind: "ROYG" };
const GUESSES = { tiles: ["slate", "trace"], hangman: ["e", "z"], mastermind: ["RRBB", "GORY"] };

/** @param {Page} page @param {number} count */
async function guessed(page, count) {
  await step(page, ".note", count === 1 ? /\w/ : new RegExp(`Guess ${count}|is a miss`));
}

/**
 * Guesses at the page, and reloads after each guess.
 * @param {Page} page
 * @param {keyof typeof GUESSES} game
 */
async function guessAll(page, game) {
  for (const [index, guess] of GUESSES[game].entries()) {
    await move(page, guess);
    await guessed(page, index + 1);
  }
}

scene("a pair, from the wait to the closed table", async ({ open, terminal }) => {
  const [page, ada] = [await open(), await terminal("ada")];
  await nameSelf(page, "Fay");
  await press(page, "Options");
  await fill(page, { "Most guesses": "4" });
  await press(page, "Done");
  await press(page, "Invite a friend");
  await step(page, "h1", "Send this link");
  await ada.says(`/play room=${await page.innerText(".waiting b")} role=setter`);
  await step(page, "h1", "ada is choosing");
  await ada.says(`/secret ${SECRETS.tiles}`, "/say good luck");
  await step(page, ".log", "good luck");
  await page.fill("#say", "thanks");
  await page.press("#say", "Enter");
  await page.fill("#move", "sla");
  await step(page, ".log", "thanks");
  await guessAll(page, "tiles");
  await move(page, SECRETS.tiles);
  await step(page, "h1", "You solved it");
  await ada.says("/again hangman");
  await step(page, ".note", "ada proposes Hangman");
  await press(page, "Accept");
  await step(page, "h1", "Choose a secret");
  await move(page, SECRETS.hangman);
  await step(page, "h1", "ada is guessing");
  await ada.says("/guess e");
  await guessed(page, 1);
  await ada.says("/leave");
  await step(page, "h1", "ada gave up");
  await press(page, "Rematch");
  await step(page, ".note", "Waiting for ada");
  await ada.says("/quit");
  await step(page, ".note", "ada has left");
  await press(page, "Lobby");
  await sees(page, ".way", "without your options");
  await page.reload();
  await sees(page, ".way", "without your options");
  assert.equal(await page.locator(".notice").count(), 0);
});

scene("a duel, from the challenge to the verdict", async ({ open, terminal }) => {
  const [page, ada] = [await open(), await terminal()];
  await register(page, "Fay");
  await ada.says("/register ada correct horse", "/challenge Fay hangman rated length=5");
  await sees(page, ".notice", "ada challenges you");
  await page.reload();
  await press(page, "Accept");
  await step(page, "#status", "Round 1 of 2");
  await ada.says("/secret crane");
  await step(page, "h1", "Your guess");
  await guessAll(page, "hangman");
  await move(page, "crane");
  await step(page, ".note", "crane was solved with 1 miss. That is the figure to beat.");
  await move(page, "otter");
  await step(page, "h1", "ada is guessing");
  await ada.says("/guess z", "/guess q", "/guess otter");
  await step(page, ".note", /You won the duel. Your rating is \d+/);
  await ada.says("/leave");
  await step(page, ".note", /You won the duel.*ada has left/);
});

scene("a watcher, through a drop and a rematch to the closed table", async (stage) => {
  const [ann, bob] = [await stage.terminal("ann"), await stage.terminal("bob")];
  await ann.says("/play mastermind role=setter");
  await bob.says("/play mastermind");
  const page = await stage.open();
  await press(page, "Watch ann vs bob");
  await step(page, "h1", "ann is choosing");
  await ann.says(`/secret ${SECRETS.mastermind}`, "/say no peeking");
  await step(page, ".log", "no peeking");
  for (const [index, guess] of GUESSES.mastermind.entries()) {
    await bob.says(`/guess ${guess}`);
    await guessed(page, index + 1);
  }
  await bob.says(`/guess ${SECRETS.mastermind}`, "/again");
  await step(page, "h1", "bob solved it");
  await ann.says("/again");
  await step(page, "h1", "bob is choosing");
  bob.drop();
  await step(page, ".seat.away", "bob");
  await ann.says("/quit");
  await step(page, ".note", "This table has closed");
});

scene("the ladder, and a code whose length is asked for", async ({ open }) => {
  const page = await open();
  await press(page, "Climb the ladder");
  await step(page, "#status", /Your guess.*Rung 1/);
  await move(page, "z");
  await guessed(page, 1);
  await press(page, "Give up");
  await press(page, "Yes, give up");
  await step(page, "h1", "You gave up");
  await press(page, "Next word");
  await step(page, "#status", /Your guess.*Rung 2/);
  await press(page, "Leave");
  await choose(page, "Mastermind");
  await press(page, "Turn the tables");
  await step(page, "h1", "Choose a secret");
  await move(page, SECRETS.mastermind);
  await sees(page, "h1", "The computer solved it");
  await step(page, "h1", "The computer solved it");
});

scene("the daily puzzle", async ({ open }) => {
  const page = await open();
  await press(page, "Daily Tiles");
  await step(page, "#status", /Your guess.*Today’s puzzle/);
  // These are accepted, and never drawn.
  for (const [index, guess] of ["abaci", "abaft", "aorta", "axons", "ayahs"].entries()) {
    await move(page, guess);
    await guessed(page, index + 1);
  }
  await move(page, "bawds");
  await step(page, "h1", "You did not find it");
});

scene("a party, for its host and a guest", async ({ open, terminal }) => {
  const host = await open("#/host");
  await host.getByLabel("Game").selectOption("hangman");
  await press(host, "Open the party");
  await step(host, "h1", "Start when everyone is in");
  const room = await host.innerText(".code");
  const [guest, ada, rude] = [
    await open(`#/join/${room}`),
    await terminal("ada"),
    await terminal("rude"),
  ];
  await fill(guest, { Name: "Fay" });
  await press(guest, "Join");
  await step(guest, "h1", "Waiting for");
  await ada.says(`/join ${room}`, "/say hello all");
  await rude.says(`/join ${room}`);
  await press(host, "Remove rude");
  await press(host, "Yes, remove");
  await press(host, "Lock");
  await step(guest, ".note", "The party is locked");
  await step(host, ".invitation", "Locked");

  await host.getByLabel("Your own word").fill(SECRETS.hangman);
  await press(host, "Start");
  await step(guest, "h1", "Your guess");
  await guessAll(guest, "hangman");
  await step(host, ".roster", "1 miss");
  await move(guest, SECRETS.hangman);
  await step(guest, "h1", "Solved with 1 miss");
  await step(host, ".roster", "solved");
  await press(host, "End the round");
  await step(guest, ".standings", "Fay");
  await step(host, ".standings", "Fay");
  await press(host, "End the party");
  await press(host, "Yes, end it");
  await step(guest, "h1", "The host ended the party");
  await step(host, "h1", "The host ended the party");
});
