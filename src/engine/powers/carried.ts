/** The rules that an item keeps for whoever is under its effect. */
import { folded, withNumbers } from "./amount.ts";
import { mapAmounts } from "./fixed.ts";
import { readRule } from "./read.ts";
import { isCarried, listedIn, type Part, type Problem, type Rule, type Word } from "./rule.ts";
import type { RuleContext, Vocabulary } from "./vocabulary.ts";

const soundRules = (vocabulary: Vocabulary, stored: unknown): Rule[] =>
  (Array.isArray(stored) ? stored : []).flatMap((one) => {
    const { rule, problems } = readRule(vocabulary, one);
    return rule && !rule.off && !problems.length ? rule : [];
  });

/** Whether a `carry` takes a rule. One that names none takes them all. */
function takes({ names }: Word, rule: Rule): boolean {
  const wanted = listedIn(String(names ?? "")).map((name) => folded(name).trim());
  return isCarried(rule) && (!wanted.length || wanted.includes(folded(rule.name)));
}

/** They remember the PM of the use, unless they have a price in PM of their own. Every other name is their bearer's. */
export function carriedRules(carry: Word, { vocabulary, self, held, spent }: RuleContext): Rule[] {
  const stored = self.items.find(({ id }) => id === held.holder.id)?.system.rules;
  return soundRules(vocabulary, stored)
    .filter((rule) => takes(carry, rule))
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
  const isCarry = ({ type }: Word): boolean => type === "carry";
  const empty = rule.do.findIndex((word) => isCarry(word) && !all.some((one) => takes(word, one)));
  if (empty >= 0) return [{ part: "do", index: empty, key: "Rule.Idle.nothingCarried" }];
  const index = rule.if.findIndex(({ type }) => type === "carried");
  const isTaken = all.some((one) => one.do.some((word) => isCarry(word) && takes(word, rule)));
  return index < 0 || isTaken ? [] : [{ part: "if", index, key: "Rule.Idle.neverCarried" }];
}
