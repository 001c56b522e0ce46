import { Die, NumericTerm, OperatorTerm, ParentheticalTerm, type RollTerm } from "./terms.ts";

/** Parses dice, numbers, the four operations, parentheses and `[flavor]`. Anything else throws. */
export function parseFormula(formula: string): RollTerm[] {
  let rest = formula.trim();
  const fail = (): never => {
    throw new Error(`Cannot parse the formula "${formula}" at "${rest}".`);
  };
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  };

  function operand(): RollTerm {
    const dice = take(/^(\d*)d(\d+)/i);
    if (dice) return new Die({ number: Number(dice[1] || 1), faces: Number(dice[2]) });
    const number = take(/^(\d+(\.\d+)?|\.\d+)/);
    if (number) return new NumericTerm({ number: number[0] });
    if (!take(/^\(/)) fail();
    const terms = expression();
    return take(/^\)/) ? new ParentheticalTerm({ terms }) : fail();
  }

  function expression(): RollTerm[] {
    const terms: RollTerm[] = [];
    do {
      const scaling = terms.length ? take(/^[*/]/)?.[0] : undefined;
      const isSum = terms.length > 0 && !scaling;
      const negative = (take(/^[-+\s]+/)?.[0] ?? "").split("-").length % 2 === 0;
      const term = operand();
      const flavor = take(/^\[([^[\]]+)\]/)?.[1];
      if (flavor) term.options.flavor = flavor;
      if (scaling) terms.push(new OperatorTerm({ operator: scaling }));
      if (!isSum && negative && term instanceof NumericTerm) term.number = -term.number;
      else if (isSum || negative) terms.push(new OperatorTerm({ operator: negative ? "-" : "+" }));
      terms.push(term);
    } while (/^[-+*/]/.test(rest));
    return terms;
  }

  if (!rest) return [];
  const terms = expression();
  return rest ? fail() : terms;
}
