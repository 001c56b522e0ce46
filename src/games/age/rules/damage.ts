import { integer, whole } from "#engine/check.ts";
import type { DamageType } from "./damage-types.ts";
import { formulaText, type Formula } from "#engine/formula.ts";
import { sum } from "./terms.ts";

export interface DamagePart {
  amount: number;
  /** K5, M3: RD does not apply. */
  penetrating?: boolean;
  /** Physical unless given. */
  type?: DamageType;
}

/**
 * K5, K11: the parts to roll, each with its `text`. The attribute (`bonus`) and the d6 bought with stunts join the
 * first part only.
 */
export function damageFormulas<P extends Formula>(
  parts: readonly P[],
  extra: { bonus?: number; dice?: number },
): (P & { text: string })[] {
  const bonus = integer("bonus", extra.bonus ?? 0);
  const count = whole("dice", extra.dice ?? 0);
  const dice = count ? [{ count, faces: 6 }] : [];
  return parts
    .map((part, index) => (index ? part : { ...part, dice: [...part.dice, ...dice], bonus: part.bonus + bonus }))
    .map((part) => ({ ...part, text: formulaText(part) }));
}

/** K5, M2: `armor` is the best RD being worn, which casters pay for; `reduction` adds natural RD to it. */
export function protection(actor: { worn: readonly number[]; natural?: number }): { armor: number; reduction: number } {
  const armor = Math.max(0, ...actor.worn);
  return { armor, reduction: Math.max(0, armor + (actor.natural ?? 0)) };
}

/**
 * K5, M3, K11: what gets through. RD, halved and rounded down by a stunt, comes once off the sum of the parts that
 * are not penetrating. `rolled` is the damage before RD, which anyone may see.
 */
export function resolveDamage(hit: { parts: readonly DamagePart[]; reduction: number; halveReduction?: boolean }): {
  rolled: number;
  absorbed: number;
  damage: number;
} {
  const total = (parts: DamagePart[]): number => Math.max(0, sum(parts.map(({ amount }) => integer("amount", amount))));
  const normal = total(hit.parts.filter((part) => !part.penetrating));
  const rolled = normal + total(hit.parts.filter((part) => part.penetrating));
  const reduction = whole("reduction", hit.reduction);
  const absorbed = Math.min(normal, hit.halveReduction ? Math.floor(reduction / 2) : reduction);
  return { rolled, absorbed, damage: rolled - absorbed };
}

/**
 * H1: Saúde after damage, and what follows if this blow took it to 0: "stable" after a non-lethal one, "defeated"
 * and nothing more for an extra, or else the "dyingTest". Someone already at 0 does not fall again.
 */
export function takeDamage(blow: { health: number; damage: number; nonLethal?: boolean; extra?: boolean }): {
  health: number;
  lost: number;
  fall: "stable" | "defeated" | "dyingTest" | null;
} {
  const lost = Math.min(whole("health", blow.health), whole("damage", blow.damage));
  const health = blow.health - lost;
  const fall = blow.nonLethal ? "stable" : blow.extra ? "defeated" : "dyingTest";
  return { health, lost, fall: lost && !health ? fall : null };
}

/** K5, K11: what each part comes to. `faces` follow the parts' dice in order; `extra` dice join the first part. */
export function rolledParts(
  parts: readonly (Formula & { penetrating?: boolean })[],
  faces: readonly number[],
  extra: readonly number[] = [],
): DamagePart[] {
  const left = [...faces];
  return parts.map(({ dice, bonus, penetrating }, index) => {
    const own = left.splice(0, sum(dice.map(({ count }) => count)));
    return { amount: sum(own) + bonus + (index ? 0 : sum(extra)), penetrating };
  });
}
