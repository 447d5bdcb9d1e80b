// A script gets the computer's guesses all at once. This lets them through at a readable pace.

/** @import { Message } from "./connection.js" */

const PAUSE_MS = 800;

export class Pacer {
  /** @type {Message[]} */
  #held = [];
  #timer = 0;
  #deliver;

  /** @param {(message: Message) => void} deliver */
  constructor(deliver) {
    this.#deliver = deliver;
  }

  /** @param {Message} message */
  push(message) {
    this.#held.push(message);
    // Whoever has asked for something is not kept waiting for the answer.
    if (message.asked && message.name !== "ping") this.hurry();
    else if (this.#held.length === 1) this.#advance();
  }

  hurry() {
    clearTimeout(this.#timer);
    for (const message of this.#held.splice(0)) this.#deliver(message);
  }

  #advance() {
    while (this.#held[0] && !isComputersGuess(this.#held[0])) this.#deliverNext();
    if (this.#held.length === 0) return;
    this.#timer = setTimeout(() => {
      this.#deliverNext();
      this.#advance();
    }, PAUSE_MS);
  }

  #deliverNext() {
    const message = this.#held.shift();
    if (message) this.#deliver(message);
  }
}

/** @param {Message} message */
function isComputersGuess({ kind, name, keys }) {
  return kind === "EVENT" && name === "guess" && "candidates" in keys;
}
