// The page's other tabs in this browser, so that a new one does not take a place that is in use.

import { state } from "../state/store.ts";

export type Tab = { token: string; name: string; registered: boolean };

const ROLL_CALL_MS = 250;

const channel = new BroadcastChannel("tableturn");
let answers: Tab[] = [];

channel.onmessage = ({ data }: MessageEvent) => {
  const { token, name, registered, link } = state;
  if (data !== "who") answers.push(data);
  else if (token && link !== "ended") channel.postMessage({ token, name, registered });
};

export async function otherTabs() {
  answers = [];
  channel.postMessage("who");
  await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
  return answers;
}
