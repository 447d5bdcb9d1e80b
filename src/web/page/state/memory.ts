// What outlasts a reload. A browser may refuse storage; then it lasts as long as the page.

/** What a tab needs to take its place back, or to say what was lost. */
export interface Place {
  token: string;
  doing: "lobby" | "waiting" | "round" | "table" | "party" | "watching";
  terms: Keys;
}

export interface DailyTry {
  date: string;
  guesses: string[];
  /** Once it is played out. */
  ending?: { state: string; share: string };
  /** The days solved in a row, up to this one. */
  streak: { days: number; last: string };
}

/** A guest's own list. */
export interface KeptList {
  name: string;
  entries: { word: string; clue: string }[];
}

function slot<T>(shelf: "localStorage" | "sessionStorage", name: string, blank: T) {
  const key = `tableturn.${name}`;
  let held = blank;
  // Plain text is stored as it is, and anything else as JSON.
  const isText = typeof blank === "string";
  return {
    get(): T {
      try {
        const text = window[shelf].getItem(key);
        return text === null ? blank : isText ? (text as T) : JSON.parse(text);
      } catch {
        return held;
      }
    },
    set(value: T) {
      held = value;
      try {
        window[shelf].setItem(key, isText ? String(value) : JSON.stringify(value));
      } catch {}
    },
  };
}

export const chosenName = slot("localStorage", "name", "");
/** The name that was last typed to join a party. */
export const partyName = slot("localStorage", "party-name", "");
export const chosenGame = slot("localStorage", "game", "");
/** The options that are chosen in this tab. */
export const chosenOptions = slot("sessionStorage", "options", {} as Keys);
/** The next rung of the ladder, for each word list. */
export const rungs = slot("localStorage", "rungs", {} as Keys);
/** The results of the last party that was hosted here. */
export const lastParty = slot("localStorage", "party", "");
/** The key to those results with everyone's guesses, which is the host's alone. */
export const lastPartyKey = slot("localStorage", "party-key", "");
/** A guest's own lists, newest first. */
export const guestLists = slot("localStorage", "lists", [] as KeptList[]);
/** The quizzes that a guest has made here, with their keys, newest first. */
export const madeQuizzes = slot("localStorage", "quizzes", [] as Keys[]);
/** The code of a guest's try, by the code of its quiz. */
export const quizTries = slot("localStorage", "tries", {} as Keys);
/** The key of `/remember`: for this browser, or for this tab alone. */
export const lastingKey = slot("localStorage", "key", "");
export const passingKey = slot("sessionStorage", "key", "");
export const ownPlace = slot("sessionStorage", "kept", null as Place | null);
/** The places of the latest tabs, newest first, for a tab that is closed and opened again. */
export const recentPlaces = slot("localStorage", "places", [] as Place[]);
/** The guess that is being typed, and the moment that it is meant for. */
export const halfTyped = slot("sessionStorage", "typed", { moment: "", draft: "" });
/** The key of `/admin`, which opens admin mode again in this tab's place. */
export const adminKey = slot("sessionStorage", "admin", "");
/** A guest's latest try at each game's daily puzzle. */
export const dailyTries = slot("localStorage", "daily", {} as Partial<Record<string, DailyTry>>);

export function forgetKey() {
  lastingKey.set("");
  passingKey.set("");
}
