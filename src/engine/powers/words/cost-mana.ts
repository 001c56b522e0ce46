import { isPaidEachTurn, isPaidPerTarget } from "../each.ts";
import { optionsIn, type Cost, type Parameter } from "../vocabulary.ts";

const each: Parameter = {
  kind: "choice",
  initial: "once",
  options: optionsIn(["once", "target", "turn", "targetTurn"], "Rule.Each"),
};

const paid: Pick<Cost, "part" | "recurs" | "price" | "problem"> = {
  part: "cost",
  recurs: isPaidEachTurn,
  price: (word, { spent, targets }) => ({ mana: spent * (isPaidPerTarget(word) ? targets : 1) }),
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
    price: (word, { amount, targets }) => ({
      mana: Math.floor(amount(word.amount).flat) * (isPaidPerTarget(word) ? targets : 1),
    }),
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
