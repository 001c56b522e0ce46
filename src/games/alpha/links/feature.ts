import type { Feature } from "#host/feature.ts";
import { readOptions, unknownWord, type LinkAdapter } from "#features/links/adapter.ts";
import { readQuestion, type Question } from "#alpha/test/question.ts";
import { SpellModel } from "#alpha/data/spell.ts";
import { SkillModel } from "#alpha/data/trait.ts";
import { CHARACTERISTICS, isCharacteristic, type Characteristic } from "#alpha/rules/characteristics.ts";

const WORDS: Record<Characteristic, string[]> = {
  F: ["f", "forca", "strength"],
  H: ["h", "habilidade", "ability"],
  R: ["r", "resistencia", "resistance"],
  A: ["a", "armadura", "armour", "armor"],
  PdF: ["pdf", "firepower"],
};

const links: LinkAdapter<Question> = {
  question(name, options) {
    const characteristic = CHARACTERISTICS.find((id) => WORDS[id].includes(name));
    if (!characteristic) throw unknownWord(name, [...CHARACTERISTICS]);
    const { modifier = 0, hidden } = readOptions(options, { modifier: ["mod"], hidden: ["oculto", "hidden"] });
    return readQuestion({ characteristic, modifier, hidden: hidden !== undefined });
  },
  rollOptions: (_actor, { characteristic, modifier, hidden }) => ({ characteristic, modifier, hidden }),
  shortcut(dragged) {
    if (typeof dragged !== "string") {
      const data: unknown = dragged.system;
      if (data instanceof SkillModel) return ["rollTest", { skill: data.names[0], configure: true }];
      return data instanceof SpellModel ? ["cast", dragged] : undefined;
    }
    if (dragged === "melee" || dragged === "ranged") return ["attack", { ranged: dragged === "ranged" }];
    return isCharacteristic(dragged) ? ["rollTest", { characteristic: dragged }] : undefined;
  },
};

export default { links } satisfies Feature;
