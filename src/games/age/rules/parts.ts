/** K5, M3: the parts of a weapon's or spell's damage, from what is stored to what is rolled. */
import type { Amount } from "#engine/powers/amount.ts";
import type { Word } from "#engine/powers/rule.ts";
import { Impossible } from "#engine/procedure.ts";
import { DAMAGE_TYPES, type DamageType } from "./damage-types.ts";
import { FORMULA_LIMITS, parseFormula, formulaText, type Formula, type ParsedFormula } from "#engine/formula.ts";

export interface StoredPart {
  formula: string;
  penetrating: boolean;
  type?: DamageType;
}

/** A part that is ready to roll. */
export type Part = Formula & {
  penetrating: boolean;
  text: string;
  /** Physical unless given. */
  type?: DamageType;
  /** The rule that adds it. */
  name?: string;
  /** The places of the targets that take it, if not all do. */
  only?: number[];
};

const read = new Map<string, ParsedFormula>();

/** A formula's dice and bonus. It throws why a text is none: a macro may have stored anything. */
export function readFormula(formula: unknown): Formula {
  const text = String(formula);
  let parsed = read.get(text);
  if (!parsed) read.set(text, (parsed = parseFormula(text)));
  if (parsed.ok) return { dice: parsed.dice, bonus: parsed.bonus };
  throw new Impossible(`Age.Formula.${parsed.code}`, { ...FORMULA_LIMITS, formula: text.slice(0, 40) });
}

const typed = (given: unknown): Pick<Part, "type"> => {
  const type = DAMAGE_TYPES.find((one) => one === given);
  return type && type !== "physical" ? { type } : {};
};

/** The part that a verb's amount comes to. It is read again, since it may have gone past the limits of a formula. */
export function partOf({ flat, dice }: Amount, { damageType, armor }: Word): Part {
  const formula = readFormula(formulaText({ dice, bonus: Math.trunc(flat) }));
  return { ...formula, penetrating: armor === "ignores", text: formulaText(formula), ...typed(damageType) };
}

export const readParts = (parts: readonly StoredPart[]): Omit<Part, "text">[] =>
  parts.map(({ formula, penetrating, type }) => ({ ...readFormula(formula), penetrating, ...typed(type) }));
