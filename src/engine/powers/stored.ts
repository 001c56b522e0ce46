/** Rules as an item stores them, which may be anything. */
import type { Data, Json } from "#engine/system.ts";
import { isRecord } from "#engine/json.ts";
import { readAmount, evaluate } from "./amount.ts";
import { isWord } from "./read.ts";
import type { Part, Word } from "./rule.ts";

export const storedRules = ({ rules }: Data): Data[] => (Array.isArray(rules) ? rules.filter(isRecord) : []);

/** The words of one part of a stored rule. They are the stored objects themselves. */
export const storedWords = (rule: Data | undefined, part: Part): Word[] => [rule?.[part]].flat().filter(isWord);

export const isUseRule = (rule: Data): boolean => storedWords(rule, "when")[0]?.type === "use";

/** The number and the dice of an amount, with every name at 0. */
export function plainAmount(text: Json | undefined): { flat: number; dice: number } {
  const reading = readAmount(String(text ?? 0));
  const { flat, dice } = "formula" in reading ? evaluate(reading.formula, () => 0) : { flat: 0, dice: [] };
  return { flat: Math.trunc(flat), dice: dice.reduce((sum, { count }) => sum + count, 0) };
}
