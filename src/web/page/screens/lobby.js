import { useState } from "preact/hooks";
import { GAMES, gameNamed } from "../games/index.js";
import { play } from "../net/moves.js";
import { command, sitDown } from "../net/session.js";
import { h } from "../preact.js";
import { rungs } from "../state/memory.js";
import { set, state } from "../state/store.js";
import { Button, Choice, Dialog, Form, heading, Pager, VERBATIM } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { loaded, useQuery } from "../ui/query.js";
import { freshRoom, partyLink } from "../ui/route.js";
import { capital, count } from "../ui/text.js";
import { dailyDialog, describeDay } from "./daily.js";
import { chooseGame, chosenTerms, Options } from "./options.js";
import { rulesOf } from "./phrases.js";

/** @import { Keys } from "../state/line.js" */
/** @import { IconName } from "../ui/icons.js" */

const REFRESH_MS = 4000;
/** A slip in one of these should be told, and not open an empty room. */
const PARTY_CODE = /^[a-z]{3}[ -]?\d{3}$/i;

export function Lobby() {
  const terms = chosenTerms();
  const game = gameNamed(terms.game);
  const solo = { ...terms, vs: "computer", role: "", rated: "" };
  // The computer would ask for a code's length.
  const length = terms.length || (game.isCode ? String(game.length.usual) : "");
  const rules = rulesOf(terms).join(", ");
  const close = () => set({ dialog: "" });

  return h(
    "div",
    { class: "lobby" },
    heading("One sets a secret. The other cracks it."),
    h(Choice, {
      class: "games",
      label: "Game",
      value: game.name,
      onPick: chooseGame,
      options: GAMES.map(({ name, title, blurb, sample }) => ({
        value: name,
        label: [
          h("span", { class: "sample" }, sample()),
          h("b", null, title),
          h("small", null, blurb),
        ],
      })),
    }),
    h(
      "div",
      { class: "ways" },
      way("computer", "Play solo", "The computer sets", () => play({ ...solo, length }), "primary"),
      way("link", "Invite a friend", "Get a link to send", () =>
        play({ ...terms, room: freshRoom() }),
      ),
      way("bolt", "Quick play", "Meet whoever is next", () => play(terms)),
      way("turn", "Turn the tables", "You set, it guesses", () =>
        play({ ...solo, role: "setter" }),
      ),
    ),
    h(
      Button,
      { class: "quiet options", act: () => set({ dialog: "options" }) },
      icon("sliders"),
      h("span", null, rules ? `Options: ${rules}` : "Options"),
    ),
    h(Message, null),
    h(
      "div",
      { class: "columns" },
      h(Daily, { game: game.name }),
      h(Ladder, null),
      duel(terms),
      party(),
      room(terms),
      h(Tables, null),
    ),
    state.dialog === "options" &&
      h(
        Dialog,
        { title: `${game.title} options`, onClose: close },
        h(Form, { submit: "Done", act: close }, h(Options, null)),
      ),
  );
}

/**
 * @param {IconName} picture
 * @param {string} title
 * @param {string} detail
 * @param {() => unknown} act
 */
function way(picture, title, detail, act, kind = "") {
  return h(
    Button,
    { class: `way ${kind}`, act },
    icon(picture),
    h("span", null, h("b", null, title), " ", h("small", null, detail)),
  );
}

/** @param {{ game: string }} props */
function Daily({ game }) {
  const today = useQuery(`/today ${game}`, { everyMs: 60_000, version: state.name })?.keys;
  const { title } = gameNamed(game);
  const act = () => (today?.share ? set({ dialog: "daily" }) : sitDown(`/daily ${game}`));
  return [
    way("calendar", `Daily ${title}`, describeDay(today), act),
    today?.share && dailyDialog(today),
  ];
}

function party() {
  return way("people", "Host a party", "One secret, for a class or a call", () =>
    location.assign("#/host"),
  );
}

function Ladder() {
  const { list = "", lenient, accents } = state.choice;
  // An account's climb goes with it to any machine.
  const stats = useQuery(state.registered && !list ? "/stats" : "", { version: state.name });
  const solved = stats?.rows.find((row) => row.rung)?.rung;
  const rung = solved ? String(Number(solved) + 1) : (rungs.get()[`list:${list}`] ?? "1");
  const climb = (/** @type {string} */ rung) =>
    play({ game: "hangman", vs: "computer", rung, list, lenient, accents });
  const words = list ? `through “${list}”` : "with ever harder words";
  return h(
    "div",
    { class: "feature" },
    way(
      "ladder",
      "Climb the ladder",
      rung === "1" ? `Hangman, ${words}` : `Go on at rung ${rung}`,
      () => climb(rung),
    ),
    rung !== "1" && h(Button, { class: "quiet small", act: () => climb("1") }, "Start over"),
  );
}

/** @param {Keys} terms */
function duel({ game }) {
  const detail = state.registered ? `${capital(game ?? "")}, for a rating` : "Sign in for a rating";
  return way("cup", "Rated duel", detail, () =>
    state.registered ? play({ game, rated: "yes" }) : location.assign("#/account"),
  );
}

/** The message of the day, below the ways to play, which must not move when it arrives. */
function Message() {
  const text = useQuery("/motd")
    ?.rows.map((row) => row.text)
    .join("\n");
  return text && h("p", { class: "card motd", dir: "auto" }, text);
}

function Tables() {
  const [page, onPage] = useState(1);
  const tables = useQuery(`/tables ${page}`, { everyMs: REFRESH_MS });
  const status = useQuery("/status", { everyMs: REFRESH_MS })?.keys;
  const census = status && `${status.connections} here, ${count(status.tables, "round")}`;
  return h(
    "section",
    { class: "card tables" },
    h("h2", null, "Watch a round ", h("small", null, census)),
    loaded(tables, ({ rows }) =>
      rows.length === 0
        ? h("p", { class: "muted empty" }, "No open round just now.")
        : h("ul", { class: "list" }, rows.map(tableRow)),
    ),
    h(Pager, { page, onPage, hasMore: page < Number(tables?.keys.pages) }),
  );
}

/** @param {Keys} row */
function tableRow({ table, game, setter, guesser, rated }) {
  const players = `${setter} vs ${guesser}`;
  const kind = gameNamed(game).title + (rated === "yes" ? ", rated" : "");
  return h(
    "li",
    { key: table },
    h("span", null, players, " ", h("small", null, kind)),
    h(
      Button,
      { class: "small", label: `Watch ${players}`, act: () => command(`/watch ${table}`) },
      "Watch",
    ),
  );
}

/** @param {Keys} terms */
function room(terms) {
  return h(
    "section",
    { class: "card" },
    h("h2", null, h("label", { for: "room" }, "Join a room or a party")),
    h(
      Form,
      {
        class: "inline",
        submit: "Join",
        tone: "",
        act(read) {
          const room = read("room").trim();
          return PARTY_CODE.test(room)
            ? location.assign(partyLink(room.replace(/[ -]/, "")))
            : play({ ...terms, room });
        },
      },
      h("input", {
        ...VERBATIM,
        id: "room",
        name: "room",
        required: true,
        pattern: ".*\\S.*",
        maxLength: 64,
        placeholder: "Its name or code",
      }),
    ),
  );
}
