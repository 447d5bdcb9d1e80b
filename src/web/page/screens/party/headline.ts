// Which messages say where a party stands.

import { titleOf } from "../../games/index.ts";
import { t } from "../../locale.ts";
import { spaced } from "../../ui/text.ts";
import { describeTask, describeTerms, effortOf, nounOf } from "../describe.ts";

/** For everyone: a host, a watcher or a player. */
export function partyHeadline(table: PartyTable): [string, string] {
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
  const { solved, played, next, cause } = party.over;
  const detail = spaced(
    cause === "clock" && t("page-round-timed-out"),
    cause === "skipped" && t("page-round-skipped"),
    t("page-party-solvers", { solved: Number(solved), played: Number(played) }),
    next === "host" && !keys.hosting && t("page-host-starts-next", { host }),
    next === "round" && t("page-next-is-coming"),
  );
  return [secret && t("page-noun-was-heading", told), detail];
}

/** For one who has a board. */
export function playerHeadline(table: PartyTable): [string, string] {
  const { party, ending, keys } = table;
  if (party.stage !== "round") return partyHeadline(table);
  if (!ending) return [t("page-your-guess"), describeTask(keys)];
  const outcome = t("page-party-outcome", { result: ending.result, ...effortOf(table) });
  return [outcome, t("page-waiting-for-others")];
}

export function roundOf({ keys: { round, rounds } }: Table) {
  if (!round) return "";
  return rounds ? t("page-round-of", { round, rounds }) : t("page-round", { round });
}
