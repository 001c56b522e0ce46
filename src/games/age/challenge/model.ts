import type { Challenge } from "#engine/challenge/challenge.ts";
import { choice, flag, optional, text, whole } from "#host/data/fields.ts";
import { ChallengeModel } from "#features/challenge/model.ts";
import { LIMITS, LIMIT_MAX, advancedGoal, difficultyLevel, type AdvancedLimit } from "#age/advanced/rules/setup.ts";
import { HAZARD_TARGETS } from "#age/hazard/rules/words.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";
import { DIFFICULTIES } from "#age/rules/test.ts";

/** It keeps a race's exact odds quick. */
const LEVEL_MAX = 10;

/** A saved advanced test (A1–A9), social interaction (A10) or race (A11). */
export class AgeChallengeModel extends ChallengeModel {
  declare attribute: Attribute;
  /** A race's attributes. */
  declare choices: Attribute[];
  declare focus: string;
  declare target: number;
  /** Null for the NA's own (A2). */
  declare level: number | null;
  declare limit: AdvancedLimit["type"];
  /** Null for the best key attribute (A3). */
  declare attempts: number | null;
  declare minutes: number;
  declare minutesEach: number;
  declare clock: boolean;
  declare damage: number;
  declare dangerous: boolean;
  declare penetrating: boolean;

  static override defineSchema(): foundry.data.fields.DataSchema {
    const attribute = (): ReturnType<typeof choice> => choice(ATTRIBUTES, "Age.Attribute", "communication");
    return {
      ...super.defineSchema(),
      kind: choice(["advanced", "social", "race"], "Challenge.Kind", "advanced"),
      attribute: attribute(),
      choices: new foundry.data.fields.ArrayField(attribute(), { initial: ["constitution", "dexterity"] }),
      focus: text(),
      target: whole(...HAZARD_TARGETS, DIFFICULTIES.average),
      level: optional(1, LEVEL_MAX),
      limit: choice(LIMITS, "Age.Advanced.Limit", "attempts"),
      attempts: optional(1, LIMIT_MAX),
      minutes: whole(1, LIMIT_MAX, 60),
      minutesEach: whole(1, LIMIT_MAX, 10),
      clock: flag(),
      damage: whole(1, LIMIT_MAX, 15),
      dangerous: flag(),
      penetrating: flag(),
    };
  }

  override get challenge(): Challenge {
    const { choices, focus, target, hidden, level, rounds, lead } = this;
    const tests = [...new Set(choices)].map((attribute) => ({ type: "test", attribute, focus, target, hidden }));
    return { tests, goal: advancedGoal(level ?? difficultyLevel(target)), failures: 0, rounds, lead };
  }
}

export function ageChallenge({ system, type }: Item): AgeChallengeModel {
  const data: unknown = system;
  if (!(data instanceof AgeChallengeModel)) throw new Error(`${type} is no AGE challenge`);
  return data;
}
