// Choosing a game and its rules, for the lobby and for a challenge.

import { GAMES, gameNamed } from "../games/index.js";
import { h } from "../preact.js";
import { chosenGame } from "../state/memory.js";
import { set, state } from "../state/store.js";
import { checkbox, field, select } from "../ui/controls.js";
import { useQuery } from "../ui/query.js";
import { capital, count } from "../ui/text.js";

/** @import { Keys } from "../state/line.js" */
/** @import { Children } from "../preact.js" */

/** Each option that is on or off: its value, its label and what it does. */
const SWITCHES = {
  lenient: ["yes", "Lenient", "Two more misses before the table flips"],
  hard: ["yes", "Hard mode", "Every guess must use what has been found"],
  any: ["yes", "Any letters", "Guesses need not be real words"],
  accents: ["strict", "Accents count", "ñ is not n, and å is not a"],
};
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
      placeholder: "Usual",
      value: terms[key] ?? "",
      onInput: ({ currentTarget }) => choose({ [key]: currentTarget.value }),
    });
  /** @type {(key: string, look: string[]) => Children} */
  const toggle = (key, [value, label = "", detail = ""]) =>
    checkbox(label, detail, { checked: !!terms[key] }, (on) => choose({ [key]: on ? value : "" }));

  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "pair" },
      number(
        `${capital(unit)}s (${length.least} to ${length.most})`,
        "length",
        length.least,
        length.most,
      ),
      number("Most guesses", "guesses", 1, MOST_GUESSES),
    ),
    options.includes("list") &&
      lists.length > 0 &&
      select(
        "Word list",
        terms.list ?? "",
        [
          { value: "", label: "Built-in English" },
          ...lists.map(({ name = "", words }) => ({
            value: name,
            label: `${name} (${count(words, "word")})`,
          })),
        ],
        (list) => choose({ list }),
      ),
    !isForParty &&
      select(
        "Your seat against a person",
        terms.role ?? "",
        [
          { value: "", label: "Either" },
          { value: "guesser", label: "You guess" },
          { value: "setter", label: "You set the secret" },
        ],
        (role) => choose({ role }),
      ),
    Object.entries(SWITCHES).map(([key, look]) => options.includes(key) && toggle(key, look)),
    state.registered &&
      !isForParty &&
      toggle("rated", ["yes", "Rated", "Two rounds, against a player who is signed in"]),
  );
}

export function gameSelect() {
  const games = GAMES.map(({ name, title }) => ({ value: name, label: title }));
  return select("Game", chosenTerms().game ?? "", games, chooseGame);
}
