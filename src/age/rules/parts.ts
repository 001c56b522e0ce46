/** K5, M3: the parts of a weapon's or spell's damage, from what is stored to what is rolled. */
import { Impossible } from "../../core/engine/procedure.ts";
import { FORMULA_LIMITS, parseFormula, type Formula } from "./formula.ts";

export interface StoredPart {
  formula: string;
  penetrating: boolean;
}

/** A part that is ready to roll. */
export type Part = Formula & { penetrating: boolean; text: string };

/** A formula's dice and bonus. It throws why a text is none: a macro may have stored anything. */
export function readFormula(formula: unknown): Formula {
  const parsed = parseFormula(String(formula));
  if (parsed.ok) return { dice: parsed.dice, bonus: parsed.bonus };
  throw new Impossible(`Age.Formula.${parsed.code}`, { ...FORMULA_LIMITS, formula: String(formula).slice(0, 40) });
}

export const readParts = (parts: readonly StoredPart[]): Omit<Part, "text">[] =>
  parts.map(({ formula, penetrating }) => ({ ...readFormula(formula), penetrating }));
