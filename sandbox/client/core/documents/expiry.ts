import type { Data } from "../../../common/types.ts";
import { CONFIG, game, isV14 } from "../env.ts";

const SECONDS: Data = { seconds: 1, minutes: 60, hours: 3600, days: 86400 };

function hasRunOut({ duration: { value, units }, start }: Data, combat?: Data): boolean {
  if (value === null) return true;
  if (!start) return false;
  if (combat && start.round !== null && !(units in SECONDS)) {
    const rounds = combat.round - start.round;
    return (units === "turns" ? rounds * combat.turns.length + combat.turn - start.turn : rounds) >= value;
  }
  return game.time.worldTime - start.time >= value * (SECONDS[units] ?? (CONFIG.time.roundTime || Infinity));
}

/** On v14, the active GM ends the effects whose duration has run out and whose event this is. */
export async function expireEffects(event: string | null, actors: Iterable<Data | null>, combat?: Data): Promise<void> {
  if (!isV14() || !game.user.isActiveGM) return;
  for (const actor of actors) {
    for (const effect of actor?.appliedEffects ?? []) {
      // Out of combat no turn will come, so the clock alone decides.
      const due = effect.duration.expiry === event || (!event && effect.duration.value !== null && !actor?.inCombat);
      if (!effect.isTemporary || !due || !hasRunOut(effect, combat)) continue;
      if (CONFIG.ActiveEffect.expiryAction === "delete") await effect.delete();
      else if (CONFIG.ActiveEffect.expiryAction === "update") await effect.update({ "duration.expired": true });
    }
  }
}
