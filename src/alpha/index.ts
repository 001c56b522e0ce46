import type { Setup } from "../core/feature.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { gameIcon } from "../core/system.ts";
import { HeroModel, NpcModel } from "./data/actor.ts";
import { SpellModel } from "./data/spell.ts";
import { AdvantageModel, DisadvantageModel, SkillModel, UniqueModel } from "./data/trait.ts";
import * as rules from "./rules/index.ts";
import { RULE_SETTINGS } from "./settings.ts";

export const alpha: Ruleset = {
  id: "alpha",
  actors: { "alpha-hero": HeroModel, "alpha-npc": NpcModel },
  items: {
    "alpha-advantage": AdvantageModel,
    "alpha-disadvantage": DisadvantageModel,
    "alpha-unique": UniqueModel,
    "alpha-skill": SkillModel,
    "alpha-spell": SpellModel,
  },
  portraits: { "alpha-hero": gameIcon("ninja-heroic-stance"), "alpha-npc": gameIcon("oni") },
  poolLabels: { health: "Alpha.Health", mana: "Alpha.Mana" },
  roundSeconds: () => RULE_SETTINGS.turnSeconds.get(),
  rules,
  setups: Object.values(import.meta.glob<Setup>("./setup/*.ts", { eager: true, import: "default" })),
  load: () => import("./features.ts"),
};
