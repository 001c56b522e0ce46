import type { Ruleset } from "../core/ruleset.ts";
import { gameIcon } from "../core/system.ts";
import { HeroModel, NpcModel } from "./data/actor.ts";
import { FocusModel } from "./data/focus.ts";
import { ArmorModel, ContactModel, GearModel, ShieldModel } from "./data/gear.ts";
import { TraumaModel, WoundModel } from "./data/harm.ts";
import { SpellModel } from "./data/spell.ts";
import { StuntModel } from "./data/stunt.ts";
import { TalentModel } from "./data/talent.ts";
import { WeaponModel } from "./data/weapon.ts";
import advancedFeature from "./advanced/feature.ts";
import attackFeature from "./attack/feature.ts";
import attackSetup from "./attack/setup.ts";
import characterFeature from "./character/feature.ts";
import gearFeature from "./gear/feature.ts";
import harmFeature from "./harm/feature.ts";
import harmSetup from "./harm/setup.ts";
import linksFeature from "./links/feature.ts";
import opposedFeature from "./opposed/feature.ts";
import restFeature from "./rest/feature.ts";
import testFeature from "./test/feature.ts";
import testSetup from "./test/setup.ts";
import tokenFeature from "./token/feature.ts";
import turnsFeature from "./turns/feature.ts";
import turnsSetup from "./turns/setup.ts";
import statuses from "./harm/statuses.ts";
import * as rules from "./rules/index.ts";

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
    "age-spell": SpellModel,
    "age-stunt": StuntModel,
    "age-wound": WoundModel,
    "age-trauma": TraumaModel,
    "age-contact": ContactModel,
  },
  portraits: { "age-hero": gameIcon("swordwoman"), "age-npc": gameIcon("bandit") },
  poolLabels: { health: "Age.Health", mana: "Age.Mana" },
  roundSeconds: () => rules.ROUND_SECONDS,
  rules,
  features: [
    advancedFeature,
    attackFeature,
    attackSetup,
    characterFeature,
    gearFeature,
    harmFeature,
    harmSetup,
    linksFeature,
    opposedFeature,
    restFeature,
    testFeature,
    testSetup,
    tokenFeature,
    turnsFeature,
    turnsSetup,
    statuses,
  ],
};
