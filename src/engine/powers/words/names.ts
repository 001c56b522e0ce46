import type { Name } from "../vocabulary.ts";

export default [
  { part: "name", type: "spent", text: "Rule.name.spent", spellings: ["PM", "MP"], read: ({ spent }) => spent },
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
    read: ({ facts }) => Number(facts?.damage ?? 0),
  },
] satisfies Name[];
