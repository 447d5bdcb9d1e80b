// A guest's daily puzzles. The server keeps those of an account, and the browser keeps these.

import { dailyTries } from "./memory.ts";
import { state } from "./store.ts";
import { seriesOf } from "./terms.ts";

export const DAY_MS = 24 * 60 * 60_000;

/** Notes how far the try at this table has come. The first that is played out stays. */
export function keepDailyTry({ keys, turns, ending }: Table) {
  const [series, date] = [seriesOf(keys), keys.daily];
  const kept = dailyTries.get()[series];
  if (!date || keys.earlier || state.registered) return;
  if (kept?.date === date && (kept.ending || kept.guesses.length > turns.length)) return;
  const days = ending?.result === "solved" ? streakOn(series, date) + 1 : 0;
  const { result = "", share } = ending ?? {};
  dailyTries.set({
    ...dailyTries.get(),
    [series]: {
      date,
      guesses: turns.map(({ guess = "" }) => guess),
      ending: share ? { state: result, share } : undefined,
      streak: share || !kept ? { days, last: date } : kept.streak,
    },
  });
}

/** The guesses of a try that was left. */
export function keptGuesses(day: Keys) {
  const [series, date] = [seriesOf(day), day.date];
  const kept = dailyTries.get()[series];
  return kept && kept.date === date && !kept.ending && !state.registered ? kept.guesses : [];
}

/**
 * Adds a guest's own keys, as the server gives them for an account.
 * @param day with `game` and `date`
 */
export function withGuestsTry(day: Keys): Keys {
  const [series, date] = [seriesOf(day), day.date ?? ""];
  const kept = dailyTries.get()[series];
  if (!kept || state.registered) return day;
  const progress = kept.guesses.length > 0 ? { state: "started" } : {};
  const today = kept.date === date ? (kept.ending ?? progress) : {};
  return { ...day, ...today, streak: String(streakOn(series, date)) };
}

function streakOn(series: string, date: string) {
  const { days = 0, last = date } = dailyTries.get()[series]?.streak ?? {};
  return Date.parse(date) - Date.parse(last) <= DAY_MS ? days : 0;
}
