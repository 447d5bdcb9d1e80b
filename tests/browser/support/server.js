// The real binary, and players who reach it over plain TCP.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ADMIN_PASSWORD = "open sesame";
const BINARY =
  process.env.BINARY ?? fileURLToPath(new URL("../../../target/debug/tableturn", import.meta.url));

export class Server {
  port = 0;
  webPort = 0;
  #folder = mkdtempSync(join(tmpdir(), "tableturn-"));
  #flags;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #child;

  /** @param {string[]} flags */
  constructor(flags) {
    this.#flags = flags;
  }

  async start() {
    const where = ["--listen", "127.0.0.1:0", "--web", "127.0.0.1:0", "--data-dir", this.#folder];
    const child = spawn(BINARY, ["serve", "--log", "error", ...where, ...this.#flags], {
      env: { TABLETURN_ADMIN_PASSWORD: ADMIN_PASSWORD },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#child = child;
    for await (const line of createInterface({ input: child.stdout })) {
      const [, kind, port] = /^(listening|web) on \S+:(\d+)/.exec(line) ?? [];
      if (kind === "listening") this.port = Number(port);
      if (kind !== "web") continue;
      this.webPort = Number(port);
      return;
    }
    assert.fail("the server did not start");
  }

  /** @param {"SIGTERM" | "SIGKILL"} signal */
  async stop(signal) {
    const child = this.#child;
    if (child?.kill(signal)) await once(child, "exit");
  }

  /**
   * Waits until the database's log holds this text.
   * @param {string} text
   */
  async hasWritten(text) {
    const log = join(this.#folder, "tableturn.db-wal");
    for (let looks = 0; !readFileSync(log).includes(text); looks++) {
      assert.ok(looks < 1200, `${text} was never written`);
      await sleep(50);
    }
  }

  async remove() {
    await this.stop("SIGKILL");
    rmSync(this.#folder, { recursive: true });
  }

  /**
   * A player in script mode.
   * @param {string} [name]
   */
  async terminal(name) {
    const socket = connect(this.port, "127.0.0.1").on("error", () => {});
    const input = createInterface({ input: socket, crlfDelay: Infinity }).on("error", () => {});
    const lines = input[Symbol.asyncIterator]();
    const player = {
      /** Skips to the line that matches. @param {RegExp} pattern @returns {Promise<string>} */
      async hears(pattern) {
        for (;;) {
          const { value, done } = await lines.next();
          assert.ok(!done, `${name} never heard ${pattern}`);
          if (pattern.test(value)) return value;
        }
      },
      /** Sends a line, and gives its reply. @param {string} line */
      asks(line) {
        socket.write(`${line}\n`);
        return player.hears(/^(OK|ERR) /);
      },
      /** Sends lines, which must be carried out. @param {string[]} lines */
      async says(...lines) {
        for (const line of lines) assert.match(await player.asks(line), /^OK/);
      },
      /** Asks until the reply matches. @param {string} line @param {RegExp} pattern */
      async awaits(line, pattern) {
        let reply = "";
        for (let tries = 0; tries < 400 && !pattern.test(reply); tries++) {
          await new Promise((resolve) => setTimeout(resolve, 50));
          reply = await player.asks(line);
        }
        assert.match(reply, pattern);
      },
      drop: () => socket.destroy(),
    };
    await player.says("/mode script", ...(name ? [`/name ${name}`] : []));
    return player;
  }
}
