import { Refusal } from "#host/notices.ts";
import { party } from "#ui/party.ts";
import { say } from "#host/phrases.ts";
import { ageData } from "#age/data/actor.ts";
import { findFocus } from "#age/data/focus.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import { canAct } from "#age/harm/rules/fallen.ts";
import type { RestKind } from "./rules/recovery.ts";
import { restObjection } from "./rules/take-rest.ts";
import { FOCUS_BONUS } from "#age/rules/test.ts";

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
