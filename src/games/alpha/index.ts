import type { Ruleset } from "#host/ruleset.ts";
import { gameIcon } from "#engine/system.ts";
import { HeroModel, NpcModel } from "#alpha/data/actor.ts";
import { ConsumableModel, GearModel, MagicItemModel } from "#alpha/data/gear.ts";
import { SpellModel } from "#alpha/data/spell.ts";
import { AdvantageModel, DisadvantageModel, SkillModel, UniqueModel, KitModel } from "#alpha/data/trait.ts";
import { ALPHA } from "./game.ts";
import { RULE_SETTINGS, ruleSettings } from "#alpha/data/settings.ts";
import attack from "#alpha/attack/feature.ts";
import character from "#alpha/sheet/feature.ts";
import statuses from "#alpha/character/statuses.ts";
import death from "#alpha/death/feature.ts";
import experience from "#alpha/experience/feature.ts";
import fall from "#alpha/fall/feature.ts";
import hardship from "#alpha/hardship/feature.ts";
import { ContactModel } from "#features/contacts/model.ts";
import hazard from "#alpha/hazard/feature.ts";
import challenge from "#alpha/challenge/feature.ts";
import journey from "#alpha/journey/feature.ts";
import hold from "#alpha/hold/feature.ts";
import links from "#alpha/links/feature.ts";
import magic from "#alpha/magic/feature.ts";
import rest from "#alpha/rest/feature.ts";
import * as rules from "./published-rules.ts";
import test from "#alpha/test/feature.ts";
import token from "#alpha/token/feature.ts";
import turns from "#alpha/turns/feature.ts";
import builder from "#alpha/builder/feature.ts";
import belongings from "#alpha/belongings/feature.ts";
import battle from "#alpha/battle/feature.ts";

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
    "alpha-contact": ContactModel,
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
    turns,
    magic,
    links,
    statuses,

    // Harm, time and rest.
    death,
    hardship,
    rest,
    fall,
    hazard,
    challenge,
    journey,
    experience,
    // Making heroes, what they carry, and whole fights.
    builder,
    belongings,
    battle,
    { migrations: async () => (await import("./migration/steps.ts")).STEPS },
  ],
};
