/** What the rules of combat need to know of a character. */
import { overrule } from "../../core/forms/ask.ts";
import { Refusal } from "../../core/notices.ts";
import type { Slots } from "../../core/text.ts";
import { alphaData, type AlphaActorModel } from "../data/actor.ts";
import { canAct } from "../rules/pools.ts";
import { DEATH_STATUSES } from "../death/state.ts";

/** D2–D5, V6. Statuses count too, since the narrator may set one on a token. */
export const isAble = (actor: Actor): boolean =>
  canAct(alphaData(actor).vitals) && !["asleep", ...Object.values(DEATH_STATUSES)].some((id) => actor.statuses.has(id));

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
