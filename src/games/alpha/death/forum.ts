import type { Card } from "#host/cards/card.ts";
import { facesText, partsGiven } from "#ui/cards/forum.ts";
import { nameOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import type { DeathCardState } from "./state.ts";
import { stateName } from "./view.ts";

/** The death test and each attempt at Medicina in a forum post, while the ledger holds them. */
export function deathForum(card: Card<DeathCardState>): string[] {
  const { result, attempts } = card.state;
  const stands = (key: string): boolean => card.entries.some((one) => one.key === key && !one.lapsed);
  return partsGiven(
    stands("test") && result && partsGiven(result.die && facesText([result.die]), stateName(result.state)).join(" "),
    attempts.map(({ key, medic, check }) => {
      const verdict = t(`Verdict.${check.success ? "success" : "failure"}`);
      return (
        stands(key) && `${facesText([check.die])} ${t("Alpha.Death.MedicineBy", { name: nameOf(medic) })}: ${verdict}`
      );
    }),
  );
}
