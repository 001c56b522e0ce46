import type { Ruleset } from "../core/ruleset.ts";
import { gameIcon } from "../core/system.ts";
import { HeroModel, NpcModel } from "./data/actor.ts";
import { FocusModel } from "./data/focus.ts";
import { ArmorModel, ContactModel, GearModel, ShieldModel, ConsumableModel } from "./data/gear.ts";
import { TraumaModel, WoundModel } from "./data/harm.ts";
import { SpellModel } from "./data/spell.ts";
import { StuntModel } from "./data/stunt.ts";
import { TalentModel } from "./data/talent.ts";
import { WeaponModel } from "./data/weapon.ts";
import { AGE } from "./rules/game.ts";
import { RULE_SETTINGS, ruleSettings } from "./settings.ts";
import attack from "./attack/feature.ts";
import character from "./character/feature.ts";
import gear from "./gear/feature.ts";
import links from "./links/feature.ts";
import magic from "./magic/feature.ts";
import stunts from "./stunts/feature.ts";
import test from "./test/feature.ts";
import turns from "./turns/feature.ts";
import advanced from "./advanced/feature.ts";
import harm from "./harm/feature.ts";
import statuses from "./harm/statuses.ts";
import hazard from "./hazard/feature.ts";
import opposed from "./opposed/feature.ts";
import rest from "./rest/feature.ts";
import * as rules from "./rules/index.ts";
import token from "./token/feature.ts";
import builder from "./builder/feature.ts";
import battle from "./battle/feature.ts";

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
    // Making heroes, and whole fights.
    builder,
    battle,
  ],
};
