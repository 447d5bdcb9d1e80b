// Shows a screen of `extra.ts`, once its script, its styles and its messages have been fetched.

import { loadExtraMessages, t } from "../locale.ts";
import { h, useLayoutEffect, useState } from "../preact.js";
import { button } from "../ui/controls.ts";
import { actions, heading, pulse, slimSheet } from "../ui/layout.ts";

type Extra = typeof import("../extra.ts");

let extra: Extra | undefined;
let fetching: Promise<unknown> | undefined;

async function fetchExtra() {
  const styles = new Promise((onload, onerror) => {
    const sheet = { rel: "stylesheet", href: "extra.css", onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), sheet));
  });
  const script = import(new URL("extra.js", location.href).href);
  const [screens, hasMessages] = await Promise.all([script, loadExtraMessages(), styles]);
  if (hasMessages) extra = screens;
}

export function onDemand(name: keyof Extra) {
  return function OnDemand({ argument }: { argument: string }) {
    const [isSettled, setSettled] = useState(false);
    useLayoutEffect(() => {
      fetching ??= fetchExtra().catch(() => {});
      if (!extra) fetching.then(() => setSettled(true));
    }, []);
    useLayoutEffect(() => {
      // The heading came too late to get the focus when the screen opened.
      const isAdrift = isSettled && document.activeElement === document.body;
      if (isAdrift) document.querySelector("h1")?.focus({ preventScroll: true });
    }, [isSettled]);

    if (extra) return h(extra[name], { argument });
    if (!isSettled) return pulse();
    // A browser does not fetch a script twice, and the server may have a newer page by now.
    const reload = button(t("page-reload"), () => location.reload(), "primary");
    return slimSheet(heading(t("page-not-fetched")), actions(reload));
  };
}
