// Which messages say where a party stands.

import { titleOf } from "../../games/index.js";
import { t } from "../../locale.js";
import { spaced } from "../../ui/text.js";
import { describeTask, describeTerms, effortOf, nounOf } from "../describe.js";

/**
 * For everyone: a host, a watcher or a player.
 * @param {PartyTable} table
 * @returns {[string, string]}
 */
export function partyHeadline(table) {
  const { party, keys, secret, setter: host } = table;
  const told = { noun: nounOf(keys), secret };
  if (party.ended) {
    return [t("page-party-over", { cause: party.ended.cause }), secret && t("page-noun-was", told)];
  }
  if (party.isUnsaved) return [t("page-unsaved"), t("page-unsaved-detail")];
  if (party.stage === "ending") return [t("page-saving"), ""];
  if (party.stage === "gathering") {
    const status = keys.hosting ? t("page-start-when-ready") : t("page-waiting-for-host", { host });
    return [status, describeTerms(keys)];
  }
  if (!party.over)
    return [
      roundOf(table),
      t("page-party-task", { game: titleOf(keys.game), task: describeTask(keys) }),
    ];
  const { solved, played, next } = party.over;
  const detail = spaced(
    t("page-party-solvers", { solved: Number(solved), played: Number(played) }),
    next === "host" && !keys.hosting && t("page-host-starts-next", { host }),
    next === "round" && t("page-next-is-coming"),
  );
  return [secret && t("page-noun-was-heading", told), detail];
}

/**
 * For one who has a board.
 * @param {PartyTable} table
 * @returns {[string, string]}
 */
export function playerHeadline(table) {
  const { party, ending, keys } = table;
  if (party.stage !== "round") return partyHeadline(table);
  if (!ending) return [t("page-your-guess"), describeTask(keys)];
  const outcome = t("page-party-outcome", { result: ending.result, ...effortOf(table) });
  return [outcome, t("page-waiting-for-others")];
}

/** @param {PartyTable} table */
export function roundOf({ keys: { round, rounds } }) {
  if (!round) return "";
  return rounds ? t("page-round-of", { round, rounds }) : t("page-round", { round });
}
