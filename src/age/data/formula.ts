import { flag, group, text } from "../../core/data/fields.ts";
import { t } from "../../core/text.ts";
import { FORMULA_LIMITS, parseFormula } from "../rules/formula.ts";

/** One part of a weapon's or spell's damage (K5, M3). */
export interface StoredPart {
  formula: string;
  penetrating: boolean;
}

export const damageParts = (initial: StoredPart[]): foundry.data.fields.DataField.Any =>
  new foundry.data.fields.ArrayField(group({ formula: text("1d6"), penetrating: flag() }), {
    initial: () => structuredClone(initial),
  });

/** Why a text is no damage formula, or null if it is one. */
export function formulaProblem(formula: unknown): string | null {
  const parsed = parseFormula(String(formula));
  return parsed.ok
    ? null
    : t("Age.Formula.Refused", {
        formula: String(formula).slice(0, 40),
        reason: t(`Age.Formula.${parsed.code}`, FORMULA_LIMITS),
      });
}
