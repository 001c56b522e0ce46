/** The rules that an item keeps for whoever is under its effect. */
import { withNumbers } from "./amount.ts";
import { mapAmounts } from "./fixed.ts";
import { readRule } from "./read.ts";
import { isCarried, type Part, type Problem, type Rule, type Word } from "./rule.ts";
import type { RuleContext, Vocabulary } from "./vocabulary.ts";

const soundRules = (vocabulary: Vocabulary, stored: unknown): Rule[] =>
  (Array.isArray(stored) ? stored : []).flatMap((one) => {
    const { rule, problems } = readRule(vocabulary, one);
    return rule && !rule.off && !problems.length ? rule : [];
  });

/** They remember the PM of the use, unless they have a price in PM of their own. Every other name is their bearer's. */
export function carriedRules({ vocabulary, self, held, spent }: RuleContext): Rule[] {
  const stored = self.items.find(({ id }) => id === held.holder.id)?.system.rules;
  return soundRules(vocabulary, stored)
    .filter(isCarried)
    .map((rule) => {
      const own = { ...rule, if: rule.if.filter(({ type }) => type !== "carried") };
      if (rule.cost.some(({ type }) => type.startsWith("mana"))) return own;
      const known = (name: string): number | undefined =>
        vocabulary.named(name)?.type === "spent" ? spent : undefined;
      const paid = (part: Part, word: Word): Word =>
        mapAmounts(vocabulary, part, word, (text) => withNumbers(text, known));
      return {
        ...own,
        if: own.if.map((word) => paid("if", word)),
        cost: own.cost.map((word) => paid("cost", word)),
        do: own.do.map((word) => paid("do", word)),
        resisted: own.resisted && paid("resisted", own.resisted),
        until: own.until && paid("until", own.until),
      };
    });
}

/** The words `carry` and `carried` each need the other, in another of their item's rules. */
export function unpairedWords(vocabulary: Vocabulary, rule: Rule, stored: readonly unknown[]): Problem[] {
  const all = soundRules(vocabulary, stored);
  const carryIn = (one: Rule): number => one.do.findIndex(({ type }) => type === "carry");
  if (carryIn(rule) >= 0 && !all.some(isCarried))
    return [{ part: "do", index: carryIn(rule), key: "Rule.Idle.nothingCarried" }];
  const index = rule.if.findIndex(({ type }) => type === "carried");
  return index < 0 || all.some((one) => carryIn(one) >= 0)
    ? []
    : [{ part: "if", index, key: "Rule.Idle.neverCarried" }];
}
