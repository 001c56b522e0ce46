import { followerOf } from "../../core/table/editable-card.ts";
import { itemsOf } from "../../core/data/item.ts";
import { flagOf, write } from "../../core/foundry/documents.ts";
import { actorsInPlay } from "../../core/foundry/scene.ts";
import { SYSTEM_ID } from "../../core/system.ts";
import { dyingCard } from "./dying-card.ts";
import { promptWeek } from "./trauma-card.ts";
import { AgeActorModel } from "../data/actor.ts";
import { TraumaModel } from "../data/harm.ts";
import { countdownOf, dyingEffect } from "./state.ts";

/** H3: when a countdown runs out, the narrator is asked, once. */
async function watchDying(actor: Actor, from: number): Promise<void> {
  const effect = dyingEffect(actor);
  if (!effect) return;
  if (flagOf(effect, "since") === undefined) await write(effect, { [`flags.${SYSTEM_ID}.since`]: from });
  if (!countdownOf(actor)?.expired) return;
  const follow = followerOf((flagOf(effect, "source") as string | undefined) ?? effect.id ?? "");
  await follow(`timeUp.${effect.id}`, dyingCard, { actor, mode: "gm", state: { timeUp: true } });
}

/** The clock moved on from a moment. What was set by hand, and so has no start, is counted from there. */
export async function harmOnTime(from: number, to: number): Promise<void> {
  if (to <= from) return;
  for (const actor of actorsInPlay()) {
    if (!(actor.system instanceof AgeActorModel) || actor.statuses.has("dead")) continue;
    await watchDying(actor, from);
    for (const trauma of itemsOf(actor, TraumaModel)) {
      if (trauma.test && trauma.since === null) await write(trauma.parent, { "system.since": from });
    }
    for (const trauma of itemsOf(actor, TraumaModel)) await promptWeek(actor, trauma);
  }
}
