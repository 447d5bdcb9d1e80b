// Choosing a game and its rules, for the lobby and for a challenge.

import { GAME_NAMES, GAMES, gameNamed, titleOf } from "../games/index.ts";
import { languageName, t } from "../locale.ts";
import { play } from "../net/moves.ts";
import { chosenGame, chosenOptions } from "../state/memory.ts";
import { set, state } from "../state/store.ts";
import { isOwnList } from "../state/terms.ts";
import { checkbox, field, select } from "../ui/controls.ts";
import { div, stack } from "../ui/layout.ts";
import { useQuery } from "../ui/query.ts";
import { listSelect, useLists } from "./lists.ts";

/** The options that are on or off. */
const SWITCHES = ["lenient", "hard", "any", "accents"] as const;
const SEATS = ["", "guesser", "setter"] as const;
const MOST_GUESSES = 1000;
const MOST_SECONDS = 43_200;

/** What is chosen, less what does not apply to the chosen game. */
export function chosenTerms(): Keys {
  return fitGame({ ...state.choice, game: state.choice.game ?? chosenGame.get() });
}

/** The same for any choice of a game and its options. */
export function fitGame(choice: Keys): Keys {
  const game = GAMES.find(({ name }) => name === choice.game) ?? GAMES[0];
  const applies = ["length", "guesses", "role", ...(game?.options ?? [])];
  if (applies.includes("list")) applies.push("lang");
  // One's own list may hold codes.
  if (isOwnList(choice.list)) applies.push("list");
  if (choice.list && applies.includes("list")) applies.push("clues");
  if (state.registered) applies.push("rated");
  const options = applies.map((key) => [key, choice[key]]);
  return { ...Object.fromEntries(options), game: game?.name };
}

/** The same with the chosen clock, which only friends can agree on. */
export function termsAmongFriends(): Keys {
  const terms = chosenTerms();
  return { ...terms, seconds: terms.rated ? "" : state.choice.seconds };
}

export function chooseGame(game: string) {
  const changes = switchTo(game, chosenTerms());
  chosenGame.set(game);
  choose(changes);
}

/** What changes with the game. A list of words is of no use for codes, nor one of codes for words. */
export function switchTo(game: string, { game: before, list }: Keys): Keys {
  const isUseless = isOwnList(list) && gameNamed(game).noun !== gameNamed(before).noun;
  return { game, length: "", guesses: "", ...(isUseless && { list: "" }) };
}

export function choose(changes: Keys) {
  set({ choice: { ...state.choice, ...changes } });
  chosenOptions.set(state.choice);
}

/** Guesses the computer's secret. */
export function playSolo(terms: Keys) {
  return play({ ...withComputer(terms), role: "" });
}

export function withComputer(terms: Keys): Keys {
  const game = gameNamed(terms.game);
  // The computer would ask for a code's length.
  const length = terms.length || (game.isCode ? String(game.length.usual) : "");
  return { ...terms, length, vs: "computer", room: "", rated: "", seconds: "" };
}

interface OptionsProps {
  /** For a party or a quiz, whose form has a box of its own for the words. */
  isForParty?: boolean;
  isSolo?: boolean;
  /** By default, these are the lobby's. */
  terms?: Keys;
  onChoose?: (changes: Keys) => void;
}

export function Options(props: OptionsProps) {
  const { isForParty, isSolo, terms = termsAmongFriends(), onChoose = choose } = props;
  const isForPeople = !isForParty && !isSolo;
  const { options, length, unit } = gameNamed(terms.game);
  const lists = useLists(terms.game);
  const { words = "", alphabets = "" } = useQuery("/lang")?.keys ?? {};
  // Those that the computer has words in come first.
  const languages = [...new Set(["", ...words.split(","), ...alphabets.split(",")])];
  const number = (label: string, key: string, min: number, max: number) =>
    field(label, {
      type: "number",
      inputMode: "numeric",
      min,
      max,
      placeholder: t("page-usual"),
      value: terms[key] ?? "",
      onInput: ({ currentTarget }) => onChoose({ [key]: currentTarget.value }),
    });
  function toggle(key: (typeof SWITCHES)[number] | "rated" | "clues") {
    const [label, detail] = [t(`page-option-${key}`), t(`page-option-${key}-detail`)];
    const value = key === "accents" ? "strict" : "yes";
    const onChange = () => onChoose({ [key]: terms[key] ? "" : value });
    return checkbox(label, detail, { checked: !!terms[key], onChange });
  }
  const pick = (key: string) => (value: string) => onChoose({ [key]: value });
  const { least, most } = length;

  return stack(
    div(
      "pair",
      number(t("page-length-field", { unit, least, most }), "length", least, most),
      number(t("page-most-guesses"), "guesses", 1, MOST_GUESSES),
    ),
    options.includes("list") &&
      select(t("page-words-language"), terms.lang ?? "", pick("lang"), languages, (code) =>
        code ? languageName(code) : t("page-usual"),
      ),
    !isForParty &&
      (lists.size > 0 || terms.list) &&
      listSelect(t("page-word-list"), lists, terms.list ?? "", pick("list")),
    !isForParty && terms.list && toggle("clues"),
    !isForParty &&
      select(t("page-seat"), terms.role ?? "", pick("role"), SEATS, (role) =>
        t(`page-seat-${role || "either"}`),
      ),
    isForPeople && !terms.rated && number(t("page-clock-field"), "seconds", 0, MOST_SECONDS),
    SWITCHES.map((key) => options.includes(key) && toggle(key)),
    state.registered && isForPeople && toggle("rated"),
  );
}

export function gameSelect() {
  return select(t("page-game"), chosenTerms().game ?? "", chooseGame, GAME_NAMES, titleOf);
}
