/** A formula with no names, as a weapon or a link has it: so many dice and a bonus. */
import { MOST_FACES, amountText, evaluate, namesIn, parseAmount, type Formula as Tree } from "./powers/amount.ts";
import type { Dice } from "./procedure.ts";

/** Dice and a flat bonus, such as 2d6+3. Dice that are taken away have a negative count. */
export interface Formula {
  dice: Dice[];
  bonus: number;
}

export type FormulaProblem = "empty" | "tooLong" | "syntax" | "tooMany" | "faces" | "tooLarge";
export type ParsedFormula = ({ ok: true; text: string } & Formula) | { ok: false; code: FormulaProblem };

/** The most characters, dice in all, faces on a die, and bonus either way. */
export const FORMULA_LIMITS = { length: 100, dice: 100, faces: MOST_FACES, bonus: 9999 } as const;

/** A formula in its normal form, which is also a valid Foundry formula: "2d6+1d3-1". */
export function formulaText({ dice, bonus }: Formula): string {
  const text = amountText({ dice, flat: bonus }).replaceAll("+-", "-");
  // A sum does not begin by taking dice away.
  return (dice[0]?.count ?? 0) < 0 ? `0${text}` : text;
}

const valueOf = (tree: Tree): number => evaluate(tree, () => 0).flat;

function diceIn(tree: Tree, sign = 1): Dice[] {
  if ("count" in tree) {
    const count = Math.floor(valueOf(tree.count));
    return count > 0 ? [{ count: sign * count, faces: tree.faces }] : [];
  }
  if (!("operator" in tree)) return [];
  return [...diceIn(tree.left, sign), ...diceIn(tree.right, tree.operator === "-" ? -sign : sign)];
}

interface Allowance {
  subtracts?: boolean;
  dice?: number;
  bonus?: number;
}

/** Reads a formula. Only a roll that Foundry adds up by itself can take dice away, or have more than a weapon's. */
export function parseFormula(
  text: string,
  { subtracts = false, dice: mostDice = FORMULA_LIMITS.dice, bonus: mostBonus = FORMULA_LIMITS.bonus }: Allowance = {},
): ParsedFormula {
  const refuse = (code: FormulaProblem): ParsedFormula => ({ ok: false, code });
  const source = String(text ?? "").trim();
  if (!source) return refuse("empty");
  if (source.length > FORMULA_LIMITS.length) return refuse("tooLong");

  const reading = parseAmount(source);
  if ("problem" in reading) return refuse(reading.problem.key === "Rule.Problem.faces" ? "faces" : "syntax");
  const formula = { dice: diceIn(reading.formula), bonus: valueOf(reading.formula) };
  if (namesIn(reading.formula).length || !Number.isInteger(formula.bonus)) return refuse("syntax");
  if (!subtracts && formula.dice.some(({ count }) => count < 0)) return refuse("syntax");
  if (formula.dice.reduce((all, { count }) => all + Math.abs(count), 0) > mostDice) return refuse("tooMany");
  if (Math.abs(formula.bonus) > mostBonus) return refuse("tooLarge");
  return { ok: true, ...formula, text: formulaText(formula) };
}
