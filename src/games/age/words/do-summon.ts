import { summonWords } from "#engine/powers/summon-words.ts";

const attribute = (id: string): { path: string; initial: number } => ({ path: `attributes.${id}.value`, initial: 1 });

export default summonWords({
  text: "Summon.do.age",
  scores: {
    constitution: attribute("constitution"),
    dexterity: attribute("dexterity"),
    strength: attribute("strength"),
    perception: attribute("perception"),
    willpower: attribute("willpower"),
    reduction: { path: "reduction.natural", initial: 0 },
  },
  builds: {
    melee: ["constitution", "strength", "dexterity", "perception"],
    ranged: ["constitution", "dexterity", "perception", "strength"],
  },
});
