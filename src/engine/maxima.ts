/**
 * What happens to a pool when its maximum moves. A lower maximum may hide some of a wound: 30/35 reads 25/25. That much
 * is kept in `system.hiddenWounds`, and shows again when the maximum rises, unless it was healed meanwhile.
 */
import { adjust, moved, set, type Change, type Update } from "./change.ts";
import { POOLS, poolOf, type Character, type PoolName } from "./character.ts";

const hiddenIn = ({ system }: Character, name: PoolName): number => system.hiddenWounds[name];

const hiding = (character: Character, name: PoolName, amount: number): Change[] =>
  amount === hiddenIn(character, name) ? [] : [set(`system.hiddenWounds.${name}`, amount)];

/** A full pool stays full when an edit or a purchase raises its maximum, unless that edit also typed the pool. */
function afterNewMaximum(character: Character, update: Update, name: PoolName): Change[] {
  const { before, tags } = update;
  const [was, now] = [poolOf(before, name), poolOf(character, name)];
  const isOwnDoing = tags.includes("byHand") || tags.includes("purchase");
  const isUntouched = character.system[name].value === before.system[name].value && !moved(update, name);
  const isSettled = hiddenIn(character, name) !== hiddenIn(before, name);
  if (was.max === now.max || !isUntouched || isSettled) return [];
  if (!isOwnDoing && character.items === before.items) return [];
  const wound = was.max - was.value + hiddenIn(before, name);
  const shown = now.max - now.value;
  const gain = isOwnDoing && was.value === was.max ? Math.max(0, shown - wound) : 0;
  return [...(gain ? [adjust(name, gain)] : []), ...hiding(character, name, Math.max(0, wound - shown))];
}

/** Healing that does not fit in the pool goes to the hidden wound. A rest, or a full pool typed in, ends it. */
function afterHealing(character: Character, update: Update, name: PoolName): Change[] {
  const [hidden, { value, max }] = [hiddenIn(character, name), poolOf(character, name)];
  if (!hidden || value < max) return [];
  const move = moved(update, name);
  if (update.tags.includes("rest") || (move && update.tags.includes("byHand"))) return hiding(character, name, 0);
  const spare = move ? move.from + move.asked - move.to : 0;
  return spare > 0 ? hiding(character, name, Math.max(0, hidden - spare)) : [];
}

/** An undo has already played its maxima again. */
export function settleMaxima(character: Character, update: Update): Change[] {
  const isIdle = character.numbers === update.before.numbers && POOLS.every((name) => !hiddenIn(character, name));
  if (isIdle || update.tags.includes("undo")) return [];
  return POOLS.flatMap((name) => [
    ...afterHealing(character, update, name),
    ...afterNewMaximum(character, update, name),
  ]);
}
