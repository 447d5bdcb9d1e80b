// Choosing a game and its rules, for the lobby and for a challenge.

import { GAME_NAMES, GAMES, gameNamed, titleOf } from "../games/index.js";
import { t } from "../locale.js";
import { play } from "../net/moves.js";
import { chosenGame } from "../state/memory.js";
import { set, state } from "../state/store.js";
import { checkbox, field, select } from "../ui/controls.js";
import { div, stack } from "../ui/layout.js";
import { useQuery } from "../ui/query.js";

/** The options that are on or off. */
const SWITCHES = /** @type {const} */ (["lenient", "hard", "any", "accents"]);
const SEATS = /** @type {const} */ (["", "guesser", "setter"]);
const MOST_GUESSES = 1000;

/**
 * What is chosen, less what does not apply to the chosen game.
 * @returns {Keys}
 */
export function chosenTerms() {
  const game =
    GAMES.find(({ name }) => name === (state.choice.game ?? chosenGame.get())) ?? GAMES[0];
  const applies = ["length", "guesses", "role", "rated", ...(game?.options ?? [])];
  const options = applies.map((key) => [key, state.choice[key]]);
  return { ...Object.fromEntries(options), game: game?.name };
}

/** @param {string} game */
export function chooseGame(game) {
  chosenGame.set(game);
  choose({ game, length: "", guesses: "" });
}

/** @param {Keys} changes */
export function choose(changes) {
  set({ choice: { ...state.choice, ...changes } });
}

/**
 * Guesses the computer's secret.
 * @param {Keys} terms
 */
export function playSolo(terms) {
  const game = gameNamed(terms.game);
  // The computer would ask for a code's length.
  const length = terms.length || (game.isCode ? String(game.length.usual) : "");
  return play({ ...terms, length, vs: "computer", room: "", role: "", rated: "" });
}

/** @param {{ isForParty?: boolean }} props */
export function Options({ isForParty }) {
  const terms = chosenTerms();
  const { options, length, unit } = gameNamed(terms.game);
  const lists = useQuery("/lists")?.rows ?? [];
  /** @type {(label: string, key: string, min: number, max: number) => Children} */
  const number = (label, key, min, max) =>
    field(label, {
      type: "number",
      inputMode: "numeric",
      min,
      max,
      placeholder: t("page-usual"),
      value: terms[key] ?? "",
      onInput: ({ currentTarget }) => choose({ [key]: currentTarget.value }),
    });
  /** @param {(typeof SWITCHES)[number] | "rated"} key */
  function toggle(key) {
    const [label, detail] = [t(`page-option-${key}`), t(`page-option-${key}-detail`)];
    const value = key === "accents" ? "strict" : "yes";
    const onChange = () => choose({ [key]: terms[key] ? "" : value });
    return checkbox(label, detail, { checked: !!terms[key], onChange });
  }
  const pick = (/** @type {string} */ key) => (/** @type {string} */ value) =>
    choose({ [key]: value });
  const sizes = new Map(lists.map(({ name = "", words }) => [name, Number(words)]));
  /** @param {string} name */
  const listLabel = (name) =>
    name ? t("page-list-option", { name, words: sizes.get(name) }) : t("page-built-in-list");
  const { least, most } = length;

  return stack(
    div(
      "pair",
      number(t("page-length-field", { unit, least, most }), "length", least, most),
      number(t("page-most-guesses"), "guesses", 1, MOST_GUESSES),
    ),
    options.includes("list") &&
      lists.length > 0 &&
      select(t("page-word-list"), terms.list ?? "", pick("list"), ["", ...sizes.keys()], listLabel),
    !isForParty &&
      select(t("page-seat"), terms.role ?? "", pick("role"), SEATS, (role) =>
        t(`page-seat-${role || "either"}`),
      ),
    SWITCHES.map((key) => options.includes(key) && toggle(key)),
    state.registered && !isForParty && toggle("rated"),
  );
}

export function gameSelect() {
  return select(t("page-game"), chosenTerms().game ?? "", chooseGame, GAME_NAMES, titleOf);
}
