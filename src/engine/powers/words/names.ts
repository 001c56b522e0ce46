import type { Name } from "../vocabulary.ts";

/** A game whose spells or attacks have PM of their own refines it. */
export const SPENT = {
  part: "name",
  type: "spent",
  text: "Rule.name.spent",
  spellings: ["PM", "MP"],
  isKnown: ({ cost }) => cost.some(({ type }) => type.startsWith("mana")),
  read: ({ spent }) => spent,
} satisfies Name;

export default [
  SPENT,
  {
    part: "name",
    type: "level",
    text: "Rule.name.level",
    spellings: ["nível", "level"],
    standing: true,
    read: ({ held }) => held.holder.level,
  },
  {
    part: "name",
    type: "damage",
    text: "Rule.name.damage",
    spellings: ["dano", "damage"],
    isKnown: (rule) => ["hit", "damaged"].includes(rule.when.type) || rule.do.some(({ type }) => type === "attack"),
    read: ({ facts }) => Number(facts?.damage ?? 0),
  },
] satisfies Name[];
