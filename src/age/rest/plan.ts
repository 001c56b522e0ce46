import { Refusal } from "../../core/notices.ts";
import { party } from "../../core/party.ts";
import { say } from "../../core/phrases.ts";
import { ageData } from "../data/actor.ts";
import { findFocus } from "../data/focus.ts";
import { ageCharacter, ageSnapshot } from "../data/snapshot.ts";
import { canAct } from "../rules/acting.ts";
import type { RestKind } from "../rules/rest.ts";
import { restObjection } from "../rules/resting.ts";
import { FOCUS_BONUS } from "../rules/test.ts";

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
    (actor) => actor.isOwner && canAct(ageCharacter(actor)),
  );
  if (!able.length) throw new Refusal("Age.Rest.NoHealer");
  return able.sort((a, b) => skillOf(b) - skillOf(a));
}

/** Why an actor cannot take a rest, in words, if a rule says so. */
export function restWarning(actor: Actor, kind: RestKind): string | undefined {
  const objection = restObjection(ageSnapshot(actor), actor.uuid, kind);
  return objection && say(objection);
}
