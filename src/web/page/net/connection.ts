// One WebSocket in script mode: matches replies to what was asked, and finds a dead link.

import { parse } from "../state/line.ts";

/** Silence after which a ping tests the link. It also keeps a proxy from taking it for idle. */
const QUIET_MS = 5000;
/** The time for a reply that waits on a long search, a hash or the disk. */
const SLOW_MS = 30_000;
const SLOW =
  /^\/(review|resume|recall|register|login|password|unregister|words|list|upload|import|remove|drop|reset|delete|ban|silence|report|daily|results|quiz|invite|close)| list=/;

/** The reply to a line whose fate is unknown. */
export const LOST: Message = { kind: "ERR", name: "lost", keys: {}, rows: [], asked: "" };

export class Connection {
  #socket;
  #timer = 0;
  #options;
  #unanswered: { asked: string; resolve: (reply: Message) => void }[] = [];
  #rows: Keys[] = [];
  isClosed = false;

  constructor(options: {
    /** How long a quick reply may take before the link is dead. */
    patienceMs: number;
    onOpen: () => void;
    onMessage: (message: Message) => void;
    onClose: () => void;
  }) {
    this.#options = options;
    this.#socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    this.#socket.onopen = options.onOpen;
    this.#socket.onmessage = (event) => this.#receive(event.data);
    this.#socket.onclose = () => this.close();
    this.#timer = setTimeout(() => this.close(), options.patienceMs);
  }

  /** @returns its `OK` or `ERR`, or `LOST` */
  ask(line: string): Promise<Message> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(LOST);
    // A control character could end the line and start another command. What is cut is still too
    // long for a line, which is refused kindly; too long a frame is not.
    const asked = line.replace(/\p{Cc}/gu, " ").slice(0, 1024);
    this.#socket.send(asked);
    return new Promise((resolve) => {
      if (this.#unanswered.push({ asked, resolve }) === 1) this.#watch();
    });
  }

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.#timer);
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null });
    this.#socket.close();
    this.#options.onClose();
    for (const { resolve } of this.#unanswered.splice(0)) resolve(LOST);
  }

  #receive(frame: string) {
    for (const line of frame.split("\r\n").map(parse)) {
      if (line?.kind === "ROW") {
        this.#rows.push(line.keys);
      } else if (line?.kind === "OK" || line?.kind === "ERR") {
        const question = this.#unanswered.shift();
        const reply = { ...line, rows: this.#rows.splice(0), asked: question?.asked ?? "" };
        if (reply.name !== "ping") this.#options.onMessage(reply);
        question?.resolve(reply);
      } else if (line) {
        this.#options.onMessage({ ...line, rows: [], asked: "" });
      }
    }
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#timer);
    const oldest = this.#unanswered[0]?.asked;
    this.#timer = oldest
      ? setTimeout(() => this.close(), SLOW.test(oldest) ? SLOW_MS : this.#options.patienceMs)
      : setTimeout(() => this.ask("/ping"), QUIET_MS);
  }
}
