// A table as the server has described it, and what can be read off that.

export type Said = { n: number; from: string; text: string; isNew: boolean };

/** What a board shows, live or replayed. */
export interface Round {
  /** Those of `paired`, and of `start` once there is a secret. */
  keys: Keys;
  turns: Keys[];
  /** The keys of `over`. */
  ending: Keys | null;
  /** Empty while unknown. */
  secret: string;
}

interface Seats {
  id: string;
  /** None for a watcher. */
  role: string | undefined;
  setter: string;
  guesser: string;
  /** `setter_wins` and `guesser_wins`. */
  score: Keys;
  started: boolean;
  asksLength: boolean;
  /** When the move's time is up; 0 if there is no clock. */
  deadline: number;
  /** Until when each dropped player's seat is kept. */
  away: Map<string, number>;
  /** The opponent, once they have left for good. */
  gone: string | undefined;
  closed: boolean;
  /** Who wants a rematch: `you` or `opponent`. */
  again: string | undefined;
  /** The terms that they have proposed for it, as options, unless they want the same again. */
  proposal: string | undefined;
  /** `EVENT rated` or `EVENT unrated`. */
  verdict: Line | null;
  /** The latest line that is worth a mention. */
  remark: Line | null;
  chat: Said[];
  /** The move that is being typed. */
  draft: string;
  /** The draft is a hint, which typing replaces. */
  isSuggested: boolean;
  /** Guesses that the server has yet to answer. */
  sending: { text: string }[];
}

export interface Party {
  /** `gathering`, `round`, `between`, `ending` or `ended`. */
  stage: string;
  locked: boolean;
  /** Newcomers from a banned player's address need the host's consent. */
  barred: boolean;
  /** The players who were put out, and so have left the standings. */
  removals: number;
  players: number;
  /** Each one's progress; whole only for a host or a watcher. */
  members: Map<string, Keys>;
  /** The keys of `over`, between rounds. */
  over: Keys | null;
  /** The keys of `ended`. */
  ended: Keys | null;
  isUnsaved: boolean;
}

/** In a party, the host is the setter. */
export type Table = Round & Seats & { party?: Party };
export type PartyTable = Table & { party: Party };

export function isParty(table: Table | null): table is PartyTable {
  return table?.party !== undefined;
}

export function phaseOf(table: Table) {
  if (table.ending || table.closed) return "over";
  if (table.started) return "guessing";
  return table.asksLength ? "length" : "setting";
}

export function isMyMove(table: Table) {
  const phase = phaseOf(table);
  return phase !== "over" && table.role === (phase === "setting" ? "setter" : "guesser");
}

export function opponentOf(table: Table) {
  return table.role === "setter" ? table.guesser : table.setter;
}

export function isSolo(table: Table) {
  return table.role !== undefined && opponentOf(table) === "computer";
}

/** Whether this player has a seat in a round, or a party, that has not ended. */
export function isInRound(table: Table | null) {
  if (table?.role === undefined) return false;
  return table.party ? !table.closed : phaseOf(table) !== "over";
}

/** Whether to leave now would throw something away. */
export function hasStake(table: Table | null) {
  // To leave a quiz only pauses it.
  if (!table || !isInRound(table) || table.keys.quiz) return false;
  if (table.party) return table.keys.hosting === "yes" || table.party.stage !== "gathering";
  if (isSolo(table)) return table.role === "guesser" && table.turns.length > 0;
  return table.started || table.keys.rated === "yes";
}

/** Names the point that a table has reached. A move is meant for one such moment. */
export function momentOf(table: Table) {
  const { id, role, keys, turns } = table;
  // A try at a quiz goes on at another table after a restart.
  return [
    keys.quiz ? keys.code : id,
    role,
    keys.rung ?? keys.round,
    phaseOf(table),
    turns.at(-1)?.n,
  ].join(" ");
}
