import type { Ruleset } from "../core/ruleset.ts";
import { gameIcon } from "../core/system.ts";
import { HeroModel, NpcModel } from "./data/actor.ts";
import { SpellModel } from "./data/spell.ts";
import { AdvantageModel, DisadvantageModel, SkillModel, UniqueModel } from "./data/trait.ts";
import attackFeature from "./attack/feature.ts";
import attackSetup from "./attack/setup.ts";
import characterFeature from "./character/feature.ts";
import characterSetup from "./character/setup.ts";
import deathFeature from "./death/feature.ts";
import hardshipFeature from "./hardship/feature.ts";
import hardshipSetup from "./hardship/setup.ts";
import linksFeature from "./links/feature.ts";
import testFeature from "./test/feature.ts";
import testSetup from "./test/setup.ts";
import tokenFeature from "./token/feature.ts";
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
  features: [
    attackFeature,
    attackSetup,
    characterFeature,
    characterSetup,
    deathFeature,
    hardshipFeature,
    hardshipSetup,
    linksFeature,
    testFeature,
    testSetup,
    tokenFeature,
  ],
};
