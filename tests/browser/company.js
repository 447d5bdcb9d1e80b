// Challenges, chat full of markup, and watching.

import assert from "node:assert/strict";
import { look, move, press, scenario, sees, terminal } from "./stage.js";

const MARKUP = `<img src=x onerror="alert('a')"><b>bold</b> \\ &amp; from=eve`;

await scenario(async (open) => {
  const [page, ada] = [await open(), await terminal("ada")];
  await sees(page, "#rename", "guest");
  const name = (await page.innerText("#rename")).split(" ")[0];
  await ada.says(`/challenge ${name} hangman`);
  await press(page, "Decline");
  await ada.hears(/^EVENT declined/);
  await ada.says(`/challenge ${name} word`);
  await sees(page, ".notice", "ada challenges you to Word. You would guess.");
  await look(page, "challenge");
  await press(page, "Accept");
  await ada.hears(/^EVENT paired/);
  await ada.says("incomprehensibilities");

  await ada.says(`/say ${MARKUP}`);
  await page.fill("#say", MARKUP);
  await page.press("#say", "Enter");
  await ada.hears(/^EVENT say .*onerror/);
  await sees(page, "#said p:nth-child(2)", "bold");
  assert.deepEqual(await page.locator("#said bdi").allTextContents(), [MARKUP, MARKUP]);
  assert.equal(await page.locator("#said bdi *").count(), 0);
  await move(page, "counterdemonstrations");

  const watcher = await open();
  await sees(watcher, "#tables", `ada vs ${name}`);
  await look(watcher, "lobby");
  await press(watcher, "Watch ada");
  await sees(watcher, ".turn", "counterdemonstrations");
  await watcher.reload();
  await sees(watcher, ".turn", "counterdemonstrations");
  await ada.says("/say hello all");
  await sees(watcher, "#said", "hello all");
  await look(watcher, "watching");
  await look(page, "markup");
  await move(page, "incomprehensibilities");
  await sees(watcher, "#detail", "The word was incomprehensibilities.");
  await ada.says("/quit");
  await sees(watcher, "#remark", "This table has closed");
  await press(watcher, "Lobby");
  await sees(watcher, "#lobby", "Nobody is playing");

  // A link holds a room's name, and never a second command.
  const lured = await open("#room=a%0A/name%20mallory");
  await sees(lured, "#room-command", "room=a-/name-mallory");
});
