import { Refusal } from "../../core/notices.ts";
import { party } from "../../core/party.ts";
import { ageData } from "../data/actor.ts";
import { findFocus } from "../data/focus.ts";
import { RULE_TESTS } from "../rules/modifiers.ts";
import { FOCUS_BONUS } from "../rules/test.ts";
import { prepareTest, type Prepared } from "../test/roll.ts";

/** A rest as it was chosen, before any dice. */
export interface RestPlan {
  actors: Actor[];
  /** Only a short rest has one. */
  healer: Actor | undefined;
  /** On the healer's tests. */
  modifier: number;
  clock: boolean;
}

const skillOf = (actor: Actor): number =>
  ageData(actor).attributes.intelligence.value + (findFocus(actor, "healing") ? FOCUS_BONUS : 0);

/** This user's characters who can tend the others, best first; or the one that a macro named. */
export function healersFor(actors: Actor[], named?: Actor): Actor[] {
  if (named) return [ageData(named).parent];
  const able = [...new Set([...actors, ...party("age")])].filter(
    (actor) =>
      actor.isOwner && ageData(actor).health.value && !actor.statuses.has("unconscious") && !actor.statuses.has("dead"),
  );
  if (!able.length) throw new Refusal("Age.Rest.NoHealer");
  return able.sort((a, b) => skillOf(b) - skillOf(a));
}

/** H9: the healer's test, ready to roll once for each patient. */
export const healingTest = async ({ healer, modifier }: RestPlan): Promise<Prepared | null> =>
  healer ? prepareTest(healer, { ...RULE_TESTS.shortRest, modifier, mode: "public", configure: false }) : null;
