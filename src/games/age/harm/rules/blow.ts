/** Harm and healing as they land on a character, whatever they come from. Settle does what follows. */
import { adjust, tag, type Change } from "#engine/change.ts";
import { hasStatus } from "#engine/character.ts";
import { modified, about, type Modifier } from "#engine/powers/modifiers.ts";
import type { AgeCharacter } from "#age/character/rules/character.ts";
import { withAffinities } from "#age/rules/damage-types.ts";
import { resolveDamage, type DamagePart } from "#age/rules/damage.ts";
import { NON_LETHAL } from "./fallen.ts";

export interface Blow {
  parts: readonly DamagePart[];
  /** K11 */
  halveReduction?: boolean;
  /** H1: whoever it fells is stable. */
  nonLethal?: boolean;
  /** The parts have already met the target's resistances and weaknesses. */
  typed?: boolean;
  /** What rules do to the target's RD, and to the damage that gets through. */
  modifiers?: readonly Modifier[];
  /** The narrator's own number, which stands in for what gets through. */
  final?: number | null;
}

/** K5, M3, H1: what a blow comes to against a character's RD, and the changes that it makes. */
export function landBlow(target: AgeCharacter, blow: Blow): ReturnType<typeof resolveDamage> & { changes: Change[] } {
  const { halveReduction, nonLethal, final, typed, modifiers = [] } = blow;
  const parts = typed ? blow.parts : withAffinities(blow.parts, target.numbers.affinities);
  const after = (start: number, value: string): number =>
    Math.max(0, Math.floor(modified(start, about(modifiers, value))));
  const {
    rolled,
    absorbed,
    damage: left,
  } = resolveDamage({ parts, halveReduction, reduction: after(target.numbers.reduction, "reduction") });
  const damage = final ?? (left && after(left, "damageTaken"));
  const changes = [adjust("health", 0 - damage)];
  if (nonLethal) changes.push(tag(NON_LETHAL));
  return { rolled, absorbed, damage, changes };
}

/** Healing does nothing for the dead. */
export const landHealing = (target: AgeCharacter, amount: number): Change[] =>
  hasStatus(target, "dead") ? [] : [adjust("health", amount)];
