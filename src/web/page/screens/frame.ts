// What surrounds every screen, and what happens when one gives way to another.

import { language, t } from "../locale.ts";
import { askToLeave } from "../net/moves.ts";
import { ask } from "../net/session.ts";
import { h, useLayoutEffect, useRef } from "../preact.js";
import { ownPlace } from "../state/memory.ts";
import { closeDialog, isInPlace, openDialog, state } from "../state/store.ts";
import { isMyMove, phaseOf } from "../state/table.ts";
import { Button } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";
import { paragraph, pulse } from "../ui/layout.ts";
import { useQuery } from "../ui/query.ts";
import { route } from "../ui/route.ts";
import { settle } from "../ui/steady.ts";
import { nameDialog } from "./account.ts";
import { currentScreen, routedScreen, SCREENS } from "./index.ts";
import { notices } from "./notices.ts";
import { onDemand } from "./on-demand.ts";
import { reportDialog } from "./report.ts";

const Manage = onDemand("Manage");

export function Frame() {
  const { table, wait, dialog, link } = state;
  // After a reload, the lobby must not flash by on the way back to a table.
  const isReturning = !state.name && (ownPlace.get()?.doing ?? "lobby") !== "lobby";
  const place = table
    ? [table.id, table.role, phaseOf(table), table.party?.stage].join()
    : wait && "waiting";
  const scene = place ?? `${route().screen}/${route().argument} ${isReturning} ${state.isAdmin}`;

  const [kind, about] = dialog.split(" ");

  const isFirst = useRef(true);
  useLayoutEffect(() => {
    if (!isFirst.current) settle();
  }, [scene, dialog, table?.closed]);
  useLayoutEffect(() => {
    if (!isFirst.current) enterScene();
    isFirst.current = false;
  }, [scene]);
  useLayoutEffect(() => {
    document.title = [news(), "tableturn"].filter(Boolean).join(" – ");
  });
  // When a notice makes the header taller, the board gives way, so that no key moves.
  const header = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const height = () => header.current?.getBoundingClientRect().height;
    const measure = () => style.setProperty("--header-now", `${height()}px`);
    if (header.current) new ResizeObserver(measure).observe(header.current);
  }, []);

  return [
    h(
      "header",
      { ref: header, class: isInPlace() ? "compact" : "" },
      brand(),
      !isInPlace() && menu(),
      notices(),
      self(),
    ),
    h("main", { class: link }, isReturning ? pulse() : currentScreen()),
    !isInPlace() &&
      h("footer", null, h(Languages, null), h("a", { href: "#/admin" }, t("page-admin"))),
    dialog === "name" && nameDialog(),
    about && kind === "report" && reportDialog(about),
    about && kind === "manage" && h(Manage, { argument: about }),
  ];
}

function enterScene() {
  // No name, report or chat line is cut short because the round has moved on.
  const isWriting = /^(name|report)/.test(state.dialog) || document.activeElement?.id === "say";
  if (state.table && isWriting) return;
  if (state.dialog) closeDialog();
  scrollTo(0, 0);
  // After any dialog has closed. A phone's keyboard is not raised unasked over the page's own.
  queueMicrotask(() => {
    const field = matchMedia("(pointer: coarse)").matches ? null : document.getElementById("move");
    (field ?? document.querySelector("h1"))?.focus({ preventScroll: true });
  });
}

/** What a tab that is out of sight should say. */
function news() {
  const { table, wait, challenges } = state;
  const [challenger] = challenges.keys();
  if (challenger) return t("page-tab-challenge", { name: challenger });
  if (table?.again === "opponent" && !table.closed) return t("page-tab-rematch");
  if (table?.party && table.role !== "guesser") {
    return t("page-tab-party", { room: table.keys.room });
  }
  if (table && isMyMove(table)) return t("page-tab-your-move");
  if (table) return table.ending && t("page-tab-round-over");
  if (wait) return t("page-tab-waiting");
  return routedScreen().name && t(routedScreen().title);
}

function brand() {
  return h(
    "a",
    {
      class: "brand",
      href: "#/",
      onClick(event) {
        if (!isInPlace()) return;
        event.preventDefault();
        askToLeave();
      },
    },
    h("img", { src: "icon.svg", alt: "", width: 28, height: 28 }),
    h("span", null, "tableturn"),
  );
}

function menu() {
  return h(
    "nav",
    null,
    SCREENS.filter((screen) => "isListed" in screen).map(({ name, title }) =>
      h("a", { href: `#/${name}`, "aria-current": name === route().screen && "page" }, t(title)),
    ),
  );
}

function Languages() {
  const choice = ({ code = "", name }: Keys) =>
    h("option", { value: code, lang: code, selected: code === language() }, name);
  const rows = useQuery("/lang")?.rows;
  const onChange = (event: Event) => ask(`/lang ${(event.target as HTMLSelectElement).value}`);
  return rows && h("select", { "aria-label": t("page-language"), onChange }, rows.map(choice));
}

function self() {
  const { name, registered } = state;
  if (!name) return null;
  const face = [icon("person"), h("span", null, name)];
  if (!registered) {
    const act = () => openDialog("name");
    return h(Button, { class: "quiet self", label: t("page-choose-name", { name }), act }, face);
  }
  return isInPlace()
    ? paragraph("self", face)
    : h("a", { class: "self", href: `#/player/${name}` }, face);
}
