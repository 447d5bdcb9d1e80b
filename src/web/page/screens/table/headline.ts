// Which messages say where a round stands.

import { gameNamed, measureOf } from "../../games/index.ts";
import { t } from "../../locale.ts";
import { refusalOf } from "../../state/line.ts";
import { isMyMove, opponentOf, phaseOf } from "../../state/table.ts";
import { readTerms } from "../../state/terms.ts";
import { day, spaced } from "../../ui/text.ts";
import { amountOf, describeTask, describeTerms, effortOf, nounOf, subjectOf } from "../describe.ts";

/** @returns what is happening, and a line of detail */
export function headline(table: Table): [string, string] {
  const { keys, setter, guesser, ending, secret } = table;
  const { unit, length } = gameNamed(keys.game);
  const [noun, task] = [nounOf(keys), describeTask(keys)];
  const stage = spaced(
    keys.rung && t("page-rung", { rung: keys.rung }),
    keys.round && !keys.quiz && t("page-duel-round", { round: keys.round }),
    keys.daily &&
      (keys.earlier ? t("page-puzzle-of", { date: day(keys.daily) }) : t("page-todays-puzzle")),
  );
  switch (phaseOf(table)) {
    case "length":
      return [t("page-how-long", { noun }), t("page-usual-length", { unit, length: length.usual })];
    case "setting": {
      if (!isMyMove(table)) return [t("page-is-choosing", subjectOf(setter)), spaced(stage, task)];
      const range = t("page-length-range", { unit, least: length.least, length: length.most });
      return [t("page-choose-secret", { noun }), spaced(stage, !keys.length && range, task)];
    }
    case "guessing": {
      const who = isMyMove(table)
        ? t("page-your-guess")
        : t("page-is-guessing", subjectOf(guesser));
      return [who, spaced(stage, task)];
    }
    default: {
      if (!ending) return [t("page-table-closed"), ""];
      const { cause, result, guesses } = ending;
      // A quiz has one player, whom it knows by a name of its own.
      const by = ending.by && keys.quiz ? guesser : ending.by;
      const outcome = cause
        ? t("page-cut-short", { cause, ...subjectOf(by) })
        : t("page-outcome", { result, ...subjectOf(guesser), ...effortOf(table, guesses) });
      return [outcome, spaced(stage, secret && t("page-noun-was", { noun, secret }))];
    }
  }
}

/** What is worth a mention below the board. */
export function note(table: Table) {
  const { remark, verdict, again, gone, closed, ending } = table;
  if (remark?.kind === "ERR") return refusalOf(remark);
  if (!ending) return remark ? describeRemark(table, remark) : describeFirstRound(table.keys);
  return spaced(
    verdict ? describeVerdict(verdict) : describeBetter(table),
    gone ? t("page-has-left", { name: gone }) : closed && t("page-table-closed-note"),
    again && describeRematch(table),
  );
}

/** A duel's second round starts at once, so the first one's result is mentioned in it. */
function describeFirstRound({ game, first_result: result, first_secret, first_cost }: Keys) {
  const effort = { measure: measureOf(game), count: Number(first_cost) };
  return result ? t("page-first-round", { result, secret: first_secret, ...effort }) : "";
}

function describeBetter({ ending, setter, guesser }: Table) {
  const names: Keys = { setter, guesser };
  return ending?.better && t("page-did-better", subjectOf(names[ending.better]));
}

function describeRematch(table: Table) {
  const { again, proposal } = table;
  const name = opponentOf(table);
  if (!proposal) return t("page-rematch-wanted", { again, name });
  const asked = readTerms(proposal);
  const terms = describeTerms({ ...asked, clock: asked.seconds });
  return t("page-proposal", { again, name, terms, role: asked.role ?? "none" });
}

function describeRemark(table: Table, { kind, name: event, keys }: Line) {
  const { name, from } = keys;
  const noun = nounOf(table.keys);
  switch (`${kind} ${event}`) {
    case "OK hint": {
      const guess = gameNamed(table.keys.game).spell(keys.guess ?? "");
      const use = keys.holding ? "letter" : keys.probe ? "probe" : "guess";
      const holding = t("page-amount", amountOf(keys.holding));
      return t("page-hint-given", {
        guess,
        use,
        holding,
        noun,
        ...amountOf(keys.candidates, keys.approx),
      });
    }
    case "EVENT guess":
      if (keys.solved === "yes") return "";
      return t("page-fitting", { noun, ...amountOf(keys.after, keys.approx) });
    case "EVENT start":
      return t("page-secret-replaced", subjectOf(table.setter));
    case "EVENT hint":
      return t("took-hint", { name });
    case "EVENT warning":
      return t("page-time-warning", {
        seconds: Number(keys.seconds),
        clock: table.party ? "round" : "move",
      });
    case "EVENT back":
      return t("back", { name });
    case "EVENT renamed":
      return t("page-renamed", { from, name });
    default:
      return "";
  }
}

function describeVerdict({ name, keys: { winner, rating, change, message } }: Line) {
  if (name === "unrated") return t("page-duel-unrated", { reason: message });
  const signed = `${Number(change) >= 0 ? "+" : ""}${Number(change)}`;
  return t("page-duel-verdict", { ...subjectOf(winner), rating, change: signed });
}
