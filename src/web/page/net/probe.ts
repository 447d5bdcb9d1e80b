// Finds out when the server can be reached again.
//
// Browsers hold a new WebSocket back after some have failed, Firefox for up to a minute, which is
// longer than a seat is kept. Plain requests are not held back.

const EAGER_MS = 1000;
const CALM_MS = 8000;
const TIMEOUT_MS = 5000;

/**
 * Resolves once the server answers. Tries overlap, so one that hangs delays no other.
 * @param eagerUntil when to slow down
 */
export function reachable(eagerUntil: number): Promise<void> {
  return new Promise((resolve) => {
    const found = new AbortController();
    let timer = 0;

    async function probe() {
      clearTimeout(timer);
      // At random, so that a restarted server does not get everyone back at once.
      const pause = Date.now() < eagerUntil ? EAGER_MS : CALM_MS;
      timer = setTimeout(probe, pause * (0.75 + Math.random() / 2));
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch("./", { method: "HEAD", cache: "no-store", signal }).catch(
        () => null,
      );
      if (!response?.ok) return;
      clearTimeout(timer);
      found.abort();
      resolve();
    }

    addEventListener("online", probe, { signal: found.signal });
    document.addEventListener("visibilitychange", probe, { signal: found.signal });
    probe();
  });
}
