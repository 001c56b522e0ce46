import { ItemModel } from "#host/data/item.ts";
import type { Character, EffectFlags } from "#engine/character.ts";
import { valueIn } from "#engine/json.ts";
import { sheetOf, type SheetRules } from "#engine/powers/sheet.ts";
import { withEffects } from "#engine/terms.ts";
import { readEffect, readItem } from "#host/executor/snapshot.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { SYSTEM_ID } from "#engine/system.ts";

/** While an actor is prepared: gives what its rules do to its numbers, and does it to the stored ones, as Foundry does for effects. */
export function applyRules(actor: Actor): SheetRules {
  const vocabulary = rulesetOf(actor)?.game.vocabulary;
  if (!vocabulary) return { changes: [], words: [] };
  const items = actor.items.map(({ id, type, name, system }) => ({
    id: id ?? "",
    type,
    name,
    system,
    active: !(system instanceof ItemModel) || system.isActive,
  }));
  const effects = actor.effects.map((effect) => ({
    id: effect.id ?? "",
    name: effect.name,
    active: effect.active,
    statuses: [...effect.statuses],
    flags: (valueIn(effect.flags, SYSTEM_ID) ?? {}) as EffectFlags,
  }));
  const holder = { items, effects, system: actor._source.system };
  // The cast: a game's numbers follow from these three alone.
  const whole = (): Character =>
    ({ ...holder, items: actor.items.map(readItem), effects: actor.effects.map(readEffect) }) as unknown as Character;
  const { changes, words } = sheetOf(vocabulary, holder, whole);
  for (const key of new Set(changes.map((change) => change.key))) {
    if (typeof valueIn(actor._source, key) === "number")
      foundry.utils.setProperty(actor, key, withEffects(changes, key, Number(valueIn(actor, key))));
  }
  return { changes, words };
}
