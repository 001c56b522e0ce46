import type { Challenge } from "#engine/challenge/challenge.ts";
import type { Word } from "#engine/powers/rule.ts";
import { choice, text, whole } from "#host/data/fields.ts";
import { ChallengeModel, ROUNDS_MAX } from "#features/challenge/model.ts";
import { CHARACTERISTICS, type Characteristic } from "#alpha/rules/characteristics.ts";
import { SKILL_DIFFICULTIES, type SkillDifficulty } from "#alpha/rules/test-table.ts";

/** T5: a saved task or race. */
export class AlphaChallengeModel extends ChallengeModel {
  declare choices: Characteristic[];
  /** On the tests of characteristics. */
  declare modifier: number;
  /** One more choice, unless it is blank. Any of several counts as training. */
  declare skill: string;
  declare difficulty: SkillDifficulty;
  declare goal: number;
  declare failures: number;

  static override defineSchema(): foundry.data.fields.DataSchema {
    const characteristic = choice(CHARACTERISTICS, "Alpha.Characteristic", "H");
    return {
      ...super.defineSchema(),
      kind: choice(["task", "race"], "Challenge.Kind", "task"),
      choices: new foundry.data.fields.ArrayField(characteristic, { initial: ["H"] }),
      modifier: whole(-9, 9),
      skill: text(),
      difficulty: choice(SKILL_DIFFICULTIES, "Alpha.Difficulty", "average"),
      goal: whole(1, ROUNDS_MAX, 3),
      failures: whole(1, ROUNDS_MAX, 3),
    };
  }

  override get challenge(): Challenge {
    const { choices, modifier, skill, difficulty, hidden, goal, failures, rounds, lead } = this;
    const tests = [...new Set(choices)].map((characteristic): Word => ({
      type: "test",
      characteristic,
      modifier,
      hidden,
    }));
    if (skill.trim()) tests.push({ type: "skill", skill, difficulty, hidden });
    return { tests, goal, failures, rounds, lead };
  }
}

export function alphaChallenge({ system, type }: Item): AlphaChallengeModel {
  const data: unknown = system;
  if (!(data instanceof AlphaChallengeModel)) throw new Error(`${type} is no 3D&T challenge`);
  return data;
}
