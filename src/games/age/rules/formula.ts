import { sum } from "./terms.ts";

/** Dice and a flat bonus, such as 2d6+3. */
export interface Formula {
  dice: { count: number; faces: number }[];
  bonus: number;
}

export type FormulaProblem = "empty" | "tooLong" | "syntax" | "tooMany" | "faces" | "tooLarge";
export type ParsedFormula = ({ ok: true; text: string } & Formula) | { ok: false; code: FormulaProblem };

/** The most characters, dice in all, faces on a die, and bonus either way. A die has at least 2 faces. */
export const FORMULA_LIMITS = { length: 100, dice: 100, faces: 100, bonus: 9999 } as const;

/** A formula in its normal form, which is also a valid Foundry formula: "2d6+1d3-1". */
export function formulaText({ dice, bonus }: Formula): string {
  const text = dice.map(({ count, faces }) => `${count}d${faces}`).join("+");
  if (!text) return `${bonus}`;
  return text + (bonus > 0 ? `+${bonus}` : bonus || "");
}

/**
 * Reads a damage or healing formula: dice that are added, and whole numbers added or taken away.
 * Case, spaces around signs and the kind of dash do not matter. The text is matched, never run.
 */
export function parseFormula(text: string): ParsedFormula {
  const refuse = (code: FormulaProblem): ParsedFormula => ({ ok: false, code });
  const source = String(text ?? "").trim();
  if (!source) return refuse("empty");
  if (source.length > FORMULA_LIMITS.length) return refuse("tooLong");

  const formula: Formula = { dice: [], bonus: 0 };
  for (const term of source.replace(/[\u2010-\u2015\u2212]/g, "-").split(/(?=[+-])/)) {
    const [match, sign, count, faces, flat] = /^([+-]?)\s*(?:(\d*)d(\d+)|(\d+))\s*$/i.exec(term) ?? [];
    if (!match) return refuse("syntax");
    if (flat) {
      formula.bonus += Number(sign + flat);
      continue;
    }
    const die = { count: Number(count || 1), faces: Number(faces) };
    if (sign === "-" || !die.count) return refuse("syntax");
    if (die.faces < 2 || die.faces > FORMULA_LIMITS.faces) return refuse("faces");
    formula.dice.push(die);
  }
  if (sum(formula.dice.map((die) => die.count)) > FORMULA_LIMITS.dice) return refuse("tooMany");
  if (Math.abs(formula.bonus) > FORMULA_LIMITS.bonus) return refuse("tooLarge");
  return { ok: true, ...formula, text: formulaText(formula) };
}
