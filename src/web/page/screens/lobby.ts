import { GAME_NAMES, gameNamed, titleOf } from "../games/index.ts";
import { language, t } from "../locale.ts";
import { play } from "../net/moves.ts";
import { command, sitDown } from "../net/session.ts";
import { h } from "../preact.js";
import { withGuestsTry } from "../state/daily.ts";
import { guestLists, madeQuizzes, rungs } from "../state/memory.ts";
import { closeDialog, openDialog, state } from "../state/store.ts";
import { ladderOf, listTitle, seriesOf } from "../state/terms.ts";
import { Button, button, choice, form } from "../ui/controls.ts";
import { dialog } from "../ui/dialog.ts";
import { type IconName, icon } from "../ui/icons.ts";
import { div, heading, list, listRow, section, span, subheading } from "../ui/layout.ts";
import { usePages, useQuery } from "../ui/query.ts";
import { freshRoom } from "../ui/route.ts";
import { CodeField } from "./code-field.ts";
import { dailyDialog, describeDay, earlierDialog } from "./daily.ts";
import { rulesOf, shownName } from "./describe.ts";
import { chooseGame, chosenTerms, Options, playSolo, termsAmongFriends } from "./options.ts";

const REFRESH_MS = 4000;

export function Lobby() {
  const terms = chosenTerms();
  const { name: game } = gameNamed(terms.game);
  const rules = rulesOf({ ...terms, clock: termsAmongFriends().seconds });
  const mayHaveMade = state.registered || madeQuizzes.get().length + guestLists.get().length > 0;
  return div(
    "lobby stack",
    heading(t("page-motto")),
    choice(t("page-game"), game, chooseGame, GAME_NAMES, gameFace, "games"),
    ways(terms),
    h(
      Button,
      { class: "quiet options", act: () => openDialog("options") },
      icon("sliders"),
      h("span", null, rules ? t("page-options-chosen", { rules }) : t("page-options")),
    ),
    h(MessageOfTheDay, null),
    div(
      "columns",
      h(Daily, { game, hasOptions: rulesOf(terms) !== "" }),
      h(Ladder, null),
      duel(game),
      wayTo("#/host", "people", t("page-host-party"), t("page-host-party-detail")),
      wayTo("#/puzzle", "letter", t("page-send-puzzle"), t("page-send-puzzle-detail")),
      wayTo("#/homework", "book", t("page-set-homework"), t("page-set-homework-detail")),
      h(CodeField, null),
      h(Tables, null),
      mayHaveMade && wayTo("#/mine", "folder", t("page-mine"), t("page-mine-detail")),
    ),
    state.dialog === "options" &&
      dialog(
        t("page-game-options", { game: titleOf(game) }),
        form(t("page-done"), closeDialog, h(Options, null)),
      ),
  );
}

function gameFace(name: Game["name"]) {
  const picture = span("sample", gameNamed(name).sample());
  return [picture, h("b", null, titleOf(name)), h("small", null, t(`page-blurb-${name}`))];
}

function ways(terms: Keys) {
  const invite = () => play({ ...termsAmongFriends(), room: freshRoom() });
  const setSecret = () => play({ ...terms, vs: "computer", role: "setter", rated: "" });
  return div(
    "ways",
    way("computer", t("page-solo"), t("page-solo-detail"), () => playSolo(terms), "primary"),
    way("link", t("page-invite"), t("page-invite-detail"), invite),
    way("bolt", t("page-quick"), t("page-quick-detail"), () => play(terms)),
    way("turn", t("page-reverse"), t("page-reverse-detail"), setSecret),
  );
}

function way(picture: IconName, title: string, detail: string, act: () => unknown, kind = "") {
  const text = h("span", null, h("b", null, title), " ", h("small", null, detail));
  return h(Button, { class: `way ${kind}`, act }, icon(picture), text);
}

function wayTo(address: string, picture: IconName, title: string, detail: string) {
  return way(picture, title, detail, () => location.assign(address));
}

function Daily({ game, hasOptions }: { game: string; hasOptions: boolean }) {
  const series = seriesOf({ game, lang: chosenTerms().lang });
  const told = useQuery(`/today ${series}`, { everyMs: 60_000, version: state.name })?.keys;
  const today = told && withGuestsTry(told);
  const act = () => (today?.share ? openDialog("daily") : sitDown(`/daily ${series}`));
  const isNew = !today?.share && today?.state !== "started";
  const detail = hasOptions && isNew ? t("page-daily-without-options") : describeDay(today);
  return [
    div(
      "feature",
      way("calendar", t("page-daily", { game: titleOf(game) }), detail, act),
      button(
        t("page-earlier"),
        () => openDialog("earlier"),
        "quiet small",
        t("page-earlier-title"),
      ),
    ),
    state.dialog === "earlier" && today?.date && earlierDialog(series, today.date),
    today?.share && dailyDialog(today),
  ];
}

function Ladder() {
  const { list = "", lenient, accents, lang } = state.choice;
  // An account's climb goes with it to any machine.
  const stats = useQuery(state.registered && !list ? `/stats lang=${lang || language()}` : "", {
    version: state.name,
  });
  const stored = stats?.rows.find((row) => row.next_rung)?.next_rung;
  const rung = stored ?? rungs.get()[ladderOf({ list, lang: lang || language() })] ?? "1";
  const climb = (rung: string) =>
    play({ game: "hangman", vs: "computer", rung, list, lang, lenient, accents });
  const start = list ? t("page-ladder-list", { list: listTitle(list) }) : t("page-ladder-detail");
  const detail = rung === "1" ? start : t("page-go-on-at-rung", { rung });
  return div(
    "feature",
    way("ladder", t("page-ladder"), detail, () => climb(rung)),
    rung !== "1" && button(t("page-start-over"), () => climb("1"), "quiet small"),
  );
}

function duel(game: string) {
  const { registered } = state;
  const detail = registered ? t("page-duel-detail", { game: titleOf(game) }) : t("page-duel-guest");
  const act = () =>
    registered
      ? play({ game, lang: chosenTerms().lang, rated: "yes" })
      : location.assign("#/account");
  return way("cup", t("page-duel"), detail, act);
}

/** It stands below the ways to play, which must not move when it arrives. */
function MessageOfTheDay() {
  const lines = useQuery("/motd")?.rows.map((row) => row.text);
  const text = lines?.join("\n");
  return text && h("p", { class: "card motd", dir: "auto" }, text);
}

function Tables() {
  const { paged } = usePages("/tables", { everyMs: REFRESH_MS });
  const status = useQuery("/status", { everyMs: REFRESH_MS })?.keys;
  const counts = { people: Number(status?.connections), rounds: Number(status?.tables) };
  return section(
    "card tables",
    subheading(t("page-watch-round"), status && t("page-census", counts)),
    paged((rows) => list(rows.map(tableRow), t("page-no-tables"))),
  );
}

function tableRow({ table, game, rated, ...seats }: Keys) {
  const [setter, guesser] = [seats.setter, seats.guesser].map(shownName);
  const label = t("page-watch-table", { setter, guesser });
  return listRow(
    table,
    t("page-versus", { setter, guesser }),
    rated === "yes" ? t("rated-game", { game: titleOf(game) }) : titleOf(game),
    button(t("page-watch"), () => command(`/watch ${table}`), "small", label),
  );
}
