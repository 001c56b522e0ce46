import { addEffect, adjust } from "#engine/change.ts";
import { poolOf } from "#engine/character.ts";
import { isPaidEachTurn, isPaidPerTarget } from "../each.ts";
import type { Word } from "../rule.ts";
import { optionsIn, type Cost, type Parameter, type Price, type RuleContext } from "../vocabulary.ts";

const each: Parameter = {
  kind: "choice",
  initial: "once",
  options: optionsIn(["once", "target", "turn", "targetTurn", "forGood"], "Rule.Each"),
};

/** PM that go from the maximum too. No discount applies, and nothing else can pay for them. */
function forGood(mana: number, { self, held: { holder } }: RuleContext): Partial<Price> {
  const left = poolOf(self, "mana").value;
  const loss = { name: holder.name, img: holder.img, adds: { "system.mana.max": -mana }, flags: { named: true } };
  return {
    changes: mana ? [adjust("mana", -mana), addEffect(loss)] : [],
    objections: mana > left ? [{ key: "Rule.Refused.mana", slots: { mana, left } }] : [],
  };
}

function priceFor(word: Word, mana: number, context: RuleContext): Partial<Price> {
  if (word.each === "forGood") return forGood(mana, context);
  return { mana: mana * (isPaidPerTarget(word) ? context.targets : 1) };
}

const paid: Pick<Cost, "part" | "recurs" | "price" | "problem"> = {
  part: "cost",
  recurs: isPaidEachTurn,
  price: (word, context) => priceFor(word, context.spent, context),
  problem: (word, { until }) =>
    isPaidEachTurn(word) && !until?.type.startsWith("kept") ? { key: "Rule.Problem.needsKept" } : undefined,
};

export default [
  {
    ...paid,
    type: "mana",
    text: "Rule.cost.mana",
    parameters: { amount: { kind: "amount", initial: "1" }, each },
    range(word, { amount }) {
      const mana = Math.floor(amount(word.amount).flat);
      return [mana, mana];
    },
    price: (word, context) => priceFor(word, Math.floor(context.amount(word.amount).flat), context),
  },
  {
    ...paid,
    type: "manaRange",
    text: "Rule.cost.manaRange",
    parameters: { least: { kind: "amount", initial: "1" }, most: { kind: "amount", initial: "5" }, each },
    range(word, { amount }) {
      const least = Math.floor(amount(word.least).flat);
      return [least, Math.max(least, Math.floor(amount(word.most).flat))];
    },
  },
  {
    ...paid,
    type: "manaSteps",
    text: "Rule.cost.manaSteps",
    parameters: {
      step: { kind: "number", initial: 2, min: 2, max: 99 },
      most: { kind: "amount", initial: "10" },
      each,
    },
    range: (word, { amount }) => [Number(word.step), Math.max(Number(word.step), Math.floor(amount(word.most).flat))],
  },
] satisfies Cost[];
