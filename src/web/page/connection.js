// One WebSocket in script mode: matches replies to what was asked, and finds a dead link.

import { parse } from "./line.js";

/** @import { Keys, Line } from "./line.js" */
/** @typedef {Line & { rows: Keys[], asked: string }} Message A line, with what led up to it. */

/** Often enough for a proxy not to take the socket for idle. */
const HEARTBEAT_MS = 25_000;
/** After this long with nothing asked, the server is left to close an idle connection. */
const ABANDONED_MS = 30 * 60_000;

export class Connection {
  #socket;
  #heartbeat;
  #onMessage;
  #onClose;
  /** @type {{ asked: string, resolve: (reply: Message | null) => void }[]} */
  #unanswered = [];
  /** @type {Keys[]} */
  #rows = [];
  #lastAsked = Date.now();
  #silent = false;

  /**
   * @param {(message: Message) => void} onMessage called in order, the first time with `OK mode`
   * @param {() => void} onClose
   */
  constructor(onMessage, onClose) {
    this.#onMessage = onMessage;
    this.#onClose = onClose;
    this.#socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    this.#socket.onopen = () => this.#send("/mode script");
    this.#socket.onmessage = (event) => this.#receive(event.data);
    this.#socket.onclose = () => this.#close();
    this.#heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
  }

  /**
   * @param {string} line
   * @returns {Promise<Message | null>} its `OK` or `ERR`; null if the connection is lost first
   */
  ask(line) {
    this.#lastAsked = Date.now();
    // A control character could end the line and start another command.
    return this.#send(line.replace(/\p{Cc}/gu, " "));
  }

  /**
   * @param {string} asked
   * @returns {Promise<Message | null>}
   */
  #send(asked) {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(null);
    // This is still too long for a line, which is refused kindly; too long a frame is not.
    this.#socket.send(asked.slice(0, 1024));
    return new Promise((resolve) => this.#unanswered.push({ asked, resolve }));
  }

  /** @param {string} frame */
  #receive(frame) {
    this.#silent = false;
    for (const line of frame.split("\r\n").map(parse)) {
      if (line?.kind === "ROW") {
        this.#rows.push(line.keys);
      } else if (line?.kind === "OK" || line?.kind === "ERR") {
        const question = this.#unanswered.shift();
        const reply = { ...line, rows: this.#rows.splice(0), asked: question?.asked ?? "" };
        this.#onMessage(reply);
        question?.resolve(reply);
      } else if (line) {
        this.#onMessage({ ...line, rows: [], asked: "" });
      }
    }
  }

  #beat() {
    if (this.#silent) {
      this.#close();
    } else if (Date.now() - this.#lastAsked < ABANDONED_MS) {
      this.#silent = true;
      this.#send("/ping");
    }
  }

  #close() {
    clearInterval(this.#heartbeat);
    this.#socket.onclose = null;
    this.#socket.close();
    for (const { resolve } of this.#unanswered.splice(0)) resolve(null);
    this.#onClose();
  }
}
