/** A character's statuses say whether it is down. Its token's overlay and its combatants follow them. */
import { editSource, write } from "#host/foundry/documents.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { onNarrator } from "#host/executor/queue.ts";

export const DEFEATED = "defeated";
export const DEAD = "dead";

/** The update option that marks a combatant's flag as following its statuses. */
export const FOLLOWS_STATUS = `${SYSTEM_ID}.followsStatus`;

const marksDown = ({ statuses }: ActiveEffect): boolean => statuses.has(DEFEATED) || statuses.has(DEAD);

/** Reads the effects, because `actor.statuses` may lag behind them. */
export const isDown = (actor: Actor): boolean => actor.appliedEffects.some(marksDown);

/** Every combatant is looked at, since an effect on one actor reaches all its unlinked tokens. */
function markCombatants(): void {
  onNarrator(async () => {
    for (const combatant of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
      const { actor, combat, id } = combatant;
      // An earlier write was awaited, and the fight may have changed since.
      const present = game.combats.get(combat?.id ?? "")?.combatants.has(id ?? "");
      if (!present || !actor || combatant.defeated === isDown(actor)) continue;
      const options = foundry.utils.expandObject({ turnEvents: false, [FOLLOWS_STATUS]: true });
      await write(combatant, { defeated: !combatant.defeated }, { ...options });
    }
  });
}

export function watchDefeat(): void {
  const onEffect = (effect: ActiveEffect): void => void (marksDown(effect) && markCombatants());
  Hooks.on("preCreateActiveEffect", (effect) => {
    if (marksDown(effect)) editSource(effect, { "flags.core.overlay": true });
  });
  Hooks.on("createActiveEffect", onEffect);
  Hooks.on("deleteActiveEffect", onEffect);
  Hooks.on("updateActiveEffect", (effect, changed) => ("statuses" in changed ? markCombatants() : onEffect(effect)));
  Hooks.on("createCombatant", ({ actor }) => void (actor && isDown(actor) && markCombatants()));
  // Characters also fall and rise while no narrator is online.
  markCombatants();
}
