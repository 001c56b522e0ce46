import { optionsIn, type Cost, type Parameter } from "../vocabulary.ts";

const each: Parameter = {
  kind: "choice",
  initial: "once",
  options: optionsIn(["once", "target", "turn"], "Rule.Each"),
};

const paid: Pick<Cost, "part" | "recurs" | "price" | "problem"> = {
  part: "cost",
  recurs: (word) => word.each === "turn",
  price: (word, { spent, targets }) => ({ mana: spent * (word.each === "target" ? targets : 1) }),
  problem: (word, { until }) =>
    word.each === "turn" && !until?.type.startsWith("kept") ? { key: "Rule.Problem.needsKept" } : undefined,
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
      mana: Math.floor(amount(word.amount).flat) * (word.each === "target" ? targets : 1),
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
] satisfies Cost[];
