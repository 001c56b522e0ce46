/** C5: a trait whose level, or whose cost, is its buyer's to choose. */
import type { ItemSource } from "#engine/grants/read.ts";
import type { Word } from "#engine/powers/rule.ts";
import { storedRules, storedWords } from "#engine/powers/stored.ts";
import type { Data } from "#engine/system.ts";
import { SENSES } from "#alpha/rules/parameters.ts";

/** The lowest and highest level or, for a trait with no level, its fewest and most points without their sign. */
export type GradeRange = Record<"least" | "most", number | null>;

export const GRADE_MAX = 10;

const FEW_SENSES = 3;

const hasLevel = ({ type }: Word): boolean => type === "specialAttack" || type === "extra";

export function levelOf({ system }: Pick<ItemSource, "system">): number | undefined {
  const word = storedRules(system)
    .flatMap((rule) => storedWords(rule, "do"))
    .find(hasLevel);
  return word && Number(word.level ?? 1);
}

function wordAt(word: Word, grade: number): Word {
  if (hasLevel(word)) return { ...word, level: grade };
  if (word.type === "immortal") return { ...word, returns: grade > 1 ? "afterFight" : "later" };
  if (word.type !== "senses") return word;
  // Those already chosen stay first, so that a refund leaves them.
  const senses = [...new Set([...(Array.isArray(word.senses) ? word.senses : []), ...SENSES])];
  return { ...word, senses: grade > 1 ? senses : senses.slice(0, FEW_SENSES) };
}

/** Each grade of a trait, with the cost and rules that it has there. A level costs a point. */
export function gradesOf(item: ItemSource): { value: number; current: boolean; system: Data }[] {
  const { least, most } = (item.system.grades ?? {}) as Partial<GradeRange>;
  if (typeof least !== "number" || typeof most !== "number") return [];
  const [level, sign] = [levelOf(item), item.type === "alpha-disadvantage" ? -1 : 1];
  const points = Math.abs(Number(item.system.cost));
  const current = level ?? points;
  return Array.from({ length: most - least + 1 }, (_, index) => {
    const value = least + index;
    const rules = storedRules(item.system).map((rule) => ({
      ...rule,
      do: storedWords(rule, "do").map((word) => wordAt(word, value)),
    }));
    const cost = sign * Math.max(0, points + value - current) || 0;
    return { value, current: value === current, system: { cost, rules } };
  });
}
