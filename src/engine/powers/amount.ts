/** Amounts as people type them: `2`, `1d6+1`, `2d`, `H + PM`, `(PM/2)d6`, `alvo.R`. They are read here, and never run as code. */
import type { Dice } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";

export type Formula =
  | { number: number }
  | { name: string }
  | { count: Formula; faces: number }
  | { operator: "+" | "-" | "*" | "/"; left: Formula; right: Formula };

/** A formula once its names have values. */
export interface Amount {
  flat: number;
  dice: Dice[];
}

export const MOST_DICE = 99;
export const MOST_FACES = 100;
const LONGEST = 120;

/** Lower case without accents. */
export const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

class Unreadable extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.key);
  }
}

export const hasDice = (formula: Formula): boolean =>
  "count" in formula || ("operator" in formula && (hasDice(formula.left) || hasDice(formula.right)));

export function namesIn(formula: Formula): string[] {
  if ("name" in formula) return [formula.name];
  if ("count" in formula) return namesIn(formula.count);
  return "operator" in formula ? [...namesIn(formula.left), ...namesIn(formula.right)] : [];
}

function parse(text: string): Formula {
  const plain = folded(text)
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/×|(?<![a-z])x(?![a-z])/g, "*")
    .replace(/÷/g, "/");
  const tokens = plain.match(/\d+(?:[.,]\d+)?|d\d*(?![a-z])|[a-z]+(?:\.[a-z]+)?|\S/g) ?? [];
  const fail = (key: TextKey, word = tokens[0] ?? ""): never => {
    throw new Unreadable({ key, slots: { word } });
  };
  const isDie = (token = ""): boolean => /^d\d*$/.test(token);

  function atom(): Formula {
    const token = tokens.shift() ?? fail("Rule.Problem.unfinished");
    if (/^\d/.test(token)) return { number: Number(token.replace(",", ".")) };
    if (/^[a-z]/.test(token)) return { name: token };
    if (token !== "(") return fail("Rule.Problem.unexpected", token);
    const inner = sum();
    return tokens.shift() === ")" ? inner : fail("Rule.Problem.unfinished");
  }
  function dice(): Formula {
    const count = isDie(tokens[0]) ? { number: 1 } : atom();
    if (!isDie(tokens[0])) return count;
    const faces = Number(tokens.shift()?.slice(1) || 6);
    if (faces < 2 || faces > MOST_FACES) fail("Rule.Problem.faces");
    return hasDice(count) ? fail("Rule.Problem.dice") : { count, faces };
  }
  function product(): Formula {
    let left = dice();
    while (tokens[0] === "*" || tokens[0] === "/") {
      const formula: Formula = { operator: tokens.shift() as "*" | "/", left, right: dice() };
      left = hasDice(formula) ? fail("Rule.Problem.dice") : formula;
    }
    return left;
  }
  function sum(): Formula {
    let left = tokens[0] === "+" || tokens[0] === "-" ? { number: 0 } : product();
    while (tokens[0] === "+" || tokens[0] === "-")
      left = { operator: tokens.shift() as "+" | "-", left, right: product() };
    return left;
  }

  if (text.length > LONGEST) fail("Rule.Problem.long");
  const formula = sum();
  return tokens.length ? fail("Rule.Problem.unexpected") : formula;
}

type Reading = { formula: Formula } | { problem: Phrase };

/** The one grammar of rules, weapons and links. Each of them then says what it cannot use. */
export function parseAmount(text: string): Reading {
  try {
    return { formula: parse(text) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { problem: error.phrase };
  }
}

function subtractsDice(formula: Formula): boolean {
  if (!("operator" in formula)) return false;
  const { operator, left, right } = formula;
  return subtractsDice(left) || (operator === "-" ? hasDice(right) : subtractsDice(right));
}

const readings = new Map<string, Reading>();

/** A rule's amount, whose dice are only ever added. */
export function readAmount(text: string): Reading {
  let reading = readings.get(text);
  if (reading) return reading;
  reading = parseAmount(text);
  if ("formula" in reading && subtractsDice(reading.formula)) reading = { problem: { key: "Rule.Problem.dice" } };
  readings.set(text, reading);
  return reading;
}

/** `flat` may be a fraction, as a factor of 1/2 is. Dividing by 0 gives 0. */
export function evaluate(formula: Formula, valueOf: (name: string) => number): Amount {
  if ("number" in formula) return { flat: formula.number, dice: [] };
  if ("name" in formula) return { flat: valueOf(formula.name), dice: [] };
  if ("count" in formula) {
    const count = Math.min(MOST_DICE, Math.floor(evaluate(formula.count, valueOf).flat));
    return { flat: 0, dice: count > 0 ? [{ count, faces: formula.faces }] : [] };
  }
  const [left, right] = [evaluate(formula.left, valueOf), evaluate(formula.right, valueOf)];
  const [a, b] = [left.flat, right.flat];
  const flat =
    formula.operator === "+" ? a + b : formula.operator === "-" ? a - b : formula.operator === "*" ? a * b : b && a / b;
  return { flat, dice: [...left.dice, ...right.dice] };
}

/** An amount as a formula that reads back the same: `2d6+3`. */
export function amountText({ flat, dice }: Amount): string {
  const rolled = dice.map(({ count, faces }) => `${count}d${faces}`).join("+");
  return !rolled ? String(flat) : flat ? `${rolled}${flat > 0 ? "+" : ""}${flat}` : rolled;
}

/** A formula with numbers in place of the names that `valueOf` knows. With no name left, it is worked out. */
export function withNumbers(text: string, valueOf: (name: string) => number | undefined): string {
  const replaced = text.replace(/\p{L}+(?:\.\p{L}+)?/gu, (typed) => {
    const value = valueOf(folded(typed));
    if (value === undefined) return typed;
    return value < 0 ? `(${value})` : String(value);
  });
  const reading = readAmount(replaced);
  const isPlain = "formula" in reading && !namesIn(reading.formula).length;
  return isPlain ? amountText(evaluate(reading.formula, () => 0)) : replaced;
}
