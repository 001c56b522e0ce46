import type { Ruleset } from "#host/ruleset.ts";
import { gameIcon } from "#engine/system.ts";
import { HeroModel, NpcModel } from "#age/data/actor.ts";
import { FocusModel } from "#age/data/focus.ts";
import { ArmorModel, GearModel, ShieldModel, ConsumableModel } from "#age/data/gear.ts";
import { TraumaModel, WoundModel } from "#age/data/harm.ts";
import { SpellModel } from "#age/data/spell.ts";
import { StuntModel } from "#age/data/stunt.ts";
import { TalentModel } from "#age/data/talent.ts";
import { WeaponModel } from "#age/data/weapon.ts";
import { AGE } from "./game.ts";
import { RULE_SETTINGS, ruleSettings } from "#age/data/settings.ts";
import attack from "#age/attack/feature.ts";
import character from "#age/sheet/feature.ts";
import gear from "#age/gear/feature.ts";
import links from "#age/links/feature.ts";
import magic from "#age/magic/feature.ts";
import stunts from "#age/stunts/feature.ts";
import test from "#age/test/feature.ts";
import turns from "#age/turns/feature.ts";
import advanced from "#age/advanced/feature.ts";
import harm from "#age/harm/feature.ts";
import statuses from "#age/harm/statuses.ts";
import { ContactModel } from "#features/contacts/model.ts";
import hazard from "#age/hazard/feature.ts";
import challenge from "#age/challenge/feature.ts";
import journey from "#age/journey/feature.ts";
import opposed from "#age/opposed/feature.ts";
import rest from "#age/rest/feature.ts";
import * as rules from "./published-rules.ts";
import token from "#age/token/feature.ts";
import builder from "#age/builder/feature.ts";
import battle from "#age/battle/feature.ts";

export const age: Ruleset = {
  id: "age",
  actors: { "age-hero": HeroModel, "age-npc": NpcModel },
  items: {
    "age-focus": FocusModel,
    "age-talent": TalentModel,
    "age-weapon": WeaponModel,
    "age-armor": ArmorModel,
    "age-shield": ShieldModel,
    "age-gear": GearModel,
    "age-consumable": ConsumableModel,
    "age-spell": SpellModel,
    "age-stunt": StuntModel,
    "age-wound": WoundModel,
    "age-trauma": TraumaModel,
    "age-contact": ContactModel,
  },
  portraits: { "age-hero": gameIcon("swordwoman"), "age-npc": gameIcon("bandit") },
  poolLabels: { health: "Age.Health", mana: "Age.Mana" },
  game: AGE,
  settings: ruleSettings,
  rules,
  features: [
    { settings: RULE_SETTINGS.list },
    token,
    { examples: async () => (await import("./examples.ts")).examples() },
    // Tests and fights.
    character,
    gear,
    test,
    stunts,
    attack,
    magic,
    turns,
    links,

    // Harm, time and rest.
    statuses,
    harm,
    rest,
    advanced,
    opposed,
    hazard,
    challenge,
    journey,
    // Making heroes, and whole fights.
    builder,
    battle,
    { migrations: async () => (await import("./migration/steps.ts")).STEPS },
  ],
};
