/** What the rules of combat need to know of a character. */
import { overrule } from "../../core/forms/ask.ts";
import { targetedTokens } from "../../core/foundry/scene.ts";
import { Refusal } from "../../core/notices.ts";
import { rulesetOf } from "../../core/ruleset.ts";
import { nameOf, subjectOf } from "../../core/subject.ts";
import type { Slots } from "../../core/text.ts";
import { alphaData, type AlphaActorModel } from "../data/actor.ts";
import { DEATH_STATUSES } from "./death-state.ts";

/** Statuses count too, since the narrator may set one on a token. */
export const isAble = (actor: Actor): boolean =>
  alphaData(actor).canAct && !Object.values(DEATH_STATUSES).some((id) => actor.statuses.has(id));

/** K4. */
export const isDefenceless = (actor: Actor): boolean =>
  !isAble(actor) || ["surprised", "held", "defenceless"].some((id) => actor.statuses.has(id));

/** The data of a character that this user may act for. */
export function ownData(actor: Actor): AlphaActorModel {
  const data = alphaData(actor);
  if (!actor.isOwner) throw new Refusal("Notice.NotYours");
  return data;
}

/** Whether to go on past the rules' refusals, each a text at `Alpha.Refusal.<id>`: only if the narrator insists. */
export async function goOn(refusals: readonly (string | null | false)[], slots?: Slots): Promise<boolean> {
  for (const id of refusals) if (id && !(await overrule(`Alpha.Refusal.${id}`, slots))) return false;
  return true;
}

/** The actors, tokens or token documents that a macro gave, or else this user's targets, each once. */
export function targetsOf(given: unknown = targetedTokens()): Actor[] {
  const actors = [given].flat().map((one) => {
    const actor: unknown = (one as { actor?: unknown } | null)?.actor ?? one;
    if (!(actor instanceof foundry.documents.Actor)) throw new Refusal("Alpha.Attack.BadTarget");
    if (rulesetOf(actor)?.id !== "alpha")
      throw new Refusal("Alpha.Attack.OtherRuleset", { name: nameOf(subjectOf(actor)) });
    return actor;
  });
  return [...new Set(actors)];
}

/** One of some values, from a macro. */
export function readChoice<T extends string>(name: string, value: unknown, values: readonly T[]): T {
  if (values.includes(value as T)) return value as T;
  throw new Refusal("Alpha.Attack.BadOption", { name, value: String(value), values: values.join(", ") });
}
