// A proxy between the browser and the server, which can fail as a phone's network does.
//
// LAG=200 delays the server's bytes by that many milliseconds, which brings out races in the page.

import { EventEmitter, on, once } from "node:events";
import { connect, createServer } from "node:net";

/** @import { AddressInfo, Socket } from "node:net" */
/** @typedef {{ near: Socket, far: Socket, up: boolean, down: boolean }} Pair */

const LAG_MS = Number(process.env.LAG ?? 0);
/** @type {(act: () => unknown) => unknown} */
const lagged = (act) => (LAG_MS ? setTimeout(act, LAG_MS) : act());

export class Link {
  url = "";
  /** @type {Set<Pair>} */
  #pairs = new Set();
  /** What becomes of a new connection. @type {"passed" | "refused" | "ignored"} */
  #fate = "passed";
  #events = new EventEmitter();
  #listener;

  /** @param {() => number} port the server's, which a restart changes */
  constructor(port) {
    this.#listener = createServer((near) => this.#accept(near, port()));
  }

  async open() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${/** @type {AddressInfo} */ (this.#listener.address()).port}/`;
  }

  /**
   * @param {Socket} near
   * @param {number} port
   */
  #accept(near, port) {
    if (this.#fate === "refused") return void near.destroy();
    const far = connect(port, "127.0.0.1");
    const pair = { near, far, up: this.#fate === "passed", down: this.#fate === "passed" };
    this.#pairs.add(pair);
    near.on("data", (bytes) => (pair.up ? far.write(bytes) : this.#events.emit("lost")));
    far.on("data", (bytes) => lagged(() => this.#answer(pair, bytes)));
    near.on("error", () => {}).on("close", () => pair.up && far.end());
    far.on("error", () => {}).on("close", () => lagged(() => pair.down && near.end()));
  }

  /**
   * @param {Pair} pair
   * @param {Buffer} bytes
   */
  #answer(pair, bytes) {
    if (!pair.down) return void this.#events.emit("lost");
    pair.near.write(bytes);
    this.#events.emit("answer", bytes);
  }

  /** Both ends learn that the link is gone, and no new one can be made. */
  cut() {
    this.#fate = "refused";
    for (const { near, far } of this.#pairs) for (const end of [near, far]) end.destroy();
    this.#pairs.clear();
  }

  /** Nothing more passes, and neither end is told. New connections hang. */
  freeze() {
    this.#fate = "ignored";
    for (const pair of this.#pairs) pair.up = pair.down = false;
  }

  /** The browser's lines still arrive, and the answers do not. */
  deafen() {
    for (const pair of this.#pairs) pair.down = false;
  }

  /**
   * The answers wait until a quick user has done this.
   * @param {() => Promise<unknown>} haste
   */
  async outrun(haste) {
    const ends = [...this.#pairs].map(({ far }) => far.pause());
    await haste();
    for (const far of ends) far.resume();
  }

  /**
   * The answers stop once this text has reached the browser.
   * @param {string} text
   */
  async deafenAfter(text) {
    await this.answers(text);
    this.deafen();
  }

  /**
   * Only one end learns that the link is gone.
   * @param {"browser" | "server"} told
   */
  halfClose(told) {
    for (const pair of this.#pairs) {
      pair.up = pair.down = false;
      (told === "browser" ? pair.near : pair.far).end();
    }
  }

  /** New connections work again. Those that failed stay dead. */
  mend() {
    this.#fate = "passed";
  }

  /** Resolves when bytes next go into a dead link. */
  async swallows() {
    await once(this.#events, "lost");
  }

  /**
   * Resolves when this text has been passed to the browser.
   * @param {string} text
   */
  async answers(text) {
    for await (const [bytes] of on(this.#events, "answer")) if (bytes.includes(text)) return;
  }

  close() {
    this.cut();
    this.#listener.close();
  }
}
