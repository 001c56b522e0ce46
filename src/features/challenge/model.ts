import type { Challenge, ChallengeGame } from "#engine/challenge/challenge.ts";
import type { Word } from "#engine/powers/rule.ts";
import { gameIcon } from "#engine/system.ts";
import { flag, text, whole } from "#host/data/fields.ts";
import { Refusal } from "#host/notices.ts";
import { rulesets } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { PreparedModel } from "#features/prepared/kind.ts";

export interface ChallengeTable extends ChallengeGame {
  /** For a game whose tests' titles repeat one another: what tells one apart, and what they all share. */
  brief?: { own(word: Word): string; shared(word: Word): string[] };
}

declare module "#host/feature.ts" {
  interface Feature {
    challenges?: ChallengeTable;
  }
}

export function challengeRules(id: string | undefined): ChallengeTable {
  const rules = rulesets.find((one) => one.id === id)?.features.find(({ challenges }) => challenges)?.challenges;
  if (!rules) throw new Refusal("Notice.BadRequest");
  return rules;
}

/** These keep the exact odds quick. */
export const ROUNDS_MAX = 30;
const LEAD_MAX = 30;

/** Something that takes several tests. Each game adds its `kind`, of which one is "race", and its tests in its own terms. */
export abstract class ChallengeModel extends PreparedModel {
  declare kind: "advanced" | "social" | "task" | "race";
  /** An actor's UUID, or blank for whoever is targeted as it starts. */
  declare opponent: string;
  declare lead: number;
  declare rounds: number;
  /** Players do not see its difficulty. */
  declare hidden: boolean;

  static override icon = gameIcon("stairs-goal");

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      opponent: text(),
      lead: whole(-LEAD_MAX, LEAD_MAX),
      rounds: whole(1, ROUNDS_MAX, 10),
      hidden: flag(),
    };
  }

  /** As a race or a task is played. */
  abstract get challenge(): Challenge;

  get hasOpponent(): boolean {
    return this.kind === "race" || this.kind === "social";
  }

  override get tags(): string[] {
    return [t(`Challenge.Kind.${this.kind}`)];
  }
}

export function challengeData({ system, type }: Item): ChallengeModel {
  const data: unknown = system;
  if (!(data instanceof ChallengeModel)) throw new Error(`${type} is no challenge`);
  return data;
}
