import type { Ruleset } from "../core/ruleset.ts";
import { gameIcon } from "../core/system.ts";
import { HeroModel, NpcModel } from "./data/actor.ts";
import { ConsumableModel, GearModel, MagicItemModel } from "./data/gear.ts";
import { SpellModel } from "./data/spell.ts";
import { AdvantageModel, DisadvantageModel, SkillModel, UniqueModel, KitModel } from "./data/trait.ts";
import { ALPHA } from "./rules/game.ts";
import { RULE_SETTINGS, ruleSettings } from "./settings.ts";
import attack from "./attack/feature.ts";
import character from "./character/feature.ts";
import death from "./death/feature.ts";
import experience from "./experience/feature.ts";
import fall from "./fall/feature.ts";
import hardship from "./hardship/feature.ts";
import hold from "./hold/feature.ts";
import links from "./links/feature.ts";
import magic from "./magic/feature.ts";
import rest from "./rest/feature.ts";
import * as rules from "./rules/index.ts";
import test from "./test/feature.ts";
import token from "./token/feature.ts";
import builder from "./builder/feature.ts";
import belongings from "./belongings/feature.ts";
import battle from "./battle/feature.ts";

export const alpha: Ruleset = {
  id: "alpha",
  actors: { "alpha-hero": HeroModel, "alpha-npc": NpcModel },
  items: {
    "alpha-advantage": AdvantageModel,
    "alpha-disadvantage": DisadvantageModel,
    "alpha-unique": UniqueModel,
    "alpha-kit": KitModel,
    "alpha-skill": SkillModel,
    "alpha-spell": SpellModel,
    "alpha-gear": GearModel,
    "alpha-consumable": ConsumableModel,
    "alpha-magic-item": MagicItemModel,
  },
  portraits: { "alpha-hero": gameIcon("ninja-heroic-stance"), "alpha-npc": gameIcon("oni") },
  poolLabels: { health: "Alpha.Health", mana: "Alpha.Mana" },
  game: ALPHA,
  settings: ruleSettings,
  rules,
  features: [
    { settings: RULE_SETTINGS.list },
    token,
    { examples: async () => (await import("./examples.ts")).examples() },
    // Tests and fights.
    character,
    test,
    hold,
    attack,
    magic,
    links,

    // Harm, time and rest.
    death,
    hardship,
    rest,
    fall,
    experience,
    // Making heroes, what they carry, and whole fights.
    builder,
    belongings,
    battle,
  ],
};
