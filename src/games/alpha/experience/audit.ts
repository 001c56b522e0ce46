import { debtText } from "#features/builder/growth/debt.ts";
import { idleOptions } from "#alpha/builder/rules/options.ts";
import { storedSource } from "#features/builder/source.ts";
import { say } from "#host/phrases.ts";
import { t } from "#host/text.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { auditOf } from "#alpha/builder/rules/budget.ts";
import type { Audit, AuditWarning } from "#alpha/rules/points.ts";
import { purchaseProblems } from "#alpha/builder/rules/purchases.ts";
import { ruleSettings } from "#alpha/data/settings.ts";

/** C4. */
export const auditFor = (actor: Actor): Audit =>
  auditOf(alphaCharacter(actor), actor.items.map(storedSource), ruleSettings());

/** What the audit and the character's own traits have against it. */
export function warningsFor(actor: Actor, passed: readonly AuditWarning[] = []): string[] {
  const { left, disadvantages, disadvantageLimit: limit, warnings } = auditFor(actor);
  const items = actor.items.map(storedSource);
  const textOf = (id: AuditWarning): string =>
    (id === "overBudget" && debtText(actor, -left)) || t(`Alpha.Points.${id}`, { over: -left, disadvantages, limit });
  return [
    ...warnings.filter((id) => !passed.includes(id)).map(textOf),
    ...purchaseProblems(alphaCharacter(actor), items).map(say),
    ...new Set(idleOptions(items).map(({ name }) => t("Alpha.Points.idleOption", { item: name }))),
  ];
}
