// Friends who stay at one table.

import { look } from "./support/look.js";
import { scene } from "./support/stage.js";
import { choose, fill, move, nameSelf, press, sees } from "./support/user.js";

const SMALL = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

scene("friends replace a secret, and go on to another game with a clock", async ({ open }) => {
  const ann = await open("", SMALL);
  await nameSelf(ann, "Ann");
  await choose(ann, "Word");
  await press(ann, "Invite a friend");
  const link = await ann.getByLabel("Link to this room").inputValue();
  const bob = await open(new URL(link).hash, SMALL);

  await move(ann, "cta");
  await press(ann, "Replace the secret");
  await ann.locator("dialog input").fill("cats");
  await look(ann, "replace-secret");
  await press(ann, "Set");
  await sees(bob, ".note", "Ann has replaced the secret");
  await move(bob, "cats");
  await sees(bob, "h1", "You solved it");

  await press(ann, "Another game");
  await ann.getByLabel(/^Game/).selectOption("bulls");
  await fill(ann, { "Seconds for a move": "90" });
  await look(ann, "propose");
  await press(ann, "Propose it");
  await sees(ann, ".note", "You have proposed Bulls");
  await bob.reload();
  await sees(bob, ".note", "(90 seconds a move)");
  await look(bob, "proposal");
  await press(bob, "Accept");
  await sees(bob, "h1", "Choose a secret number");
  await sees(bob, ".score", "1 – 0");
  await sees(bob, ".clock", "1:");
});

scene("the computer plays another game at once", async ({ open }) => {
  const page = await open();
  await choose(page, "Word");
  await press(page, "Climb the ladder");
  await move(page, "cat");
  await press(page, "Another game");
  await page.getByLabel(/^Game/).selectOption("mastermind");
  await page.locator("dialog").getByRole("button", { name: "Play" }).click();
  await sees(page, "#status", "4 pegs");
});
