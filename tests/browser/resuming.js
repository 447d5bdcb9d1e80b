// Reloads, lost connections, and links to rooms.

import assert from "node:assert/strict";
import { look, move, press, scenario, sees, terminal } from "./stage.js";

await scenario(async (open) => {
  const [page, ada] = [await open(), await terminal("ada")];
  await press(page, "Invite a friend");
  await sees(page, "#waiting", "Send this link");
  const link = await page.inputValue("#link");
  await page.reload();
  await sees(page, "#waiting", "Send this link");
  assert.equal(await page.inputValue("#link"), link);
  await look(page, "invitation");

  // Whoever waited decides the game.
  const friend = await open(link.replace(/&game=.*/, ""));
  await sees(friend, "#status", "is choosing a code");
  await page.reload();
  await move(page, "royg");
  await move(friend, "rroo");
  await sees(page, ".turn", "1 in place, 1 out of place");
  for (const tab of [friend, page]) {
    const players = await tab.innerText("#players");
    await tab.reload();
    await sees(tab, ".turn", "1 in place, 1 out of place");
    await sees(tab, "#clock", /^[1-5]:/);
    assert.equal(await tab.innerText("#players"), players);
  }
  await press(page, "Show secret");
  await sees(page, "#secret", "red orange yellow green");
  await move(friend, "royg");
  await sees(page, "#status", "solved it in 2 guesses");
  await friend.close();
  await sees(page, "#remark", "has left");

  // The page's socket is cut, as by a tunnel, and it finds its own way back.
  const tab = await open();
  /** @type {import("playwright-core").WebSocketRoute[]} */
  const sockets = [];
  await tab.routeWebSocket(/ws$/, (socket) => {
    socket.connectToServer();
    sockets.push(socket);
  });
  await ada.says("/play word room=café");
  await tab.reload();
  await tab.goto(new URL("/#room=Caf%C3%A9", link).href);
  const token = /resume=(\S+)/.exec(await ada.hears(/^EVENT paired/))?.[1];
  await ada.says("cat");
  await move(tab, "cot");
  await sees(tab, ".turn", "cot: 2 in place");
  await sockets[0]?.close();
  await ada.hears(/^EVENT away/);
  await ada.hears(/^EVENT back/);
  await move(tab, "cut");
  await sees(tab, ".turn", "Guess 2, cut");

  ada.drop();
  await sees(tab, "#remark", "ada lost their connection");
  await look(tab, "away");
  const returned = await terminal("someone");
  await returned.says(`/resume ${token}`);
  await sees(tab, "#remark", "ada is back");

  await tab.goto("about:blank");
  await returned.says("/leave");
  await tab.goto(new URL("/", link).href);
  await sees(tab, ".notice", "Your round ended while you were away");

  // A seat that is taken over elsewhere is not taken back unasked.
  await returned.says("/play word");
  await press(tab, "Dismiss");
  await tab.getByLabel("never which").check();
  await press(tab, "Quick play");
  await sees(tab, "#status", "ada is choosing");
  const place = await tab.evaluate(() => sessionStorage.getItem("tableturn.place") ?? "");
  await (await terminal("elsewhere")).says(`/resume ${JSON.parse(place).token}`);
  await sees(tab, ".notice button", "Reconnect");
  await look(tab, "replaced");
  await press(tab, "Reconnect");
  await tab.locator(".notice").waitFor({ state: "detached" });
});
