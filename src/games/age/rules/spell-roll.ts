import { entry, integer, whole } from "#engine/check.ts";
import { resolveDamage, type DamagePart } from "./damage.ts";
import type { RuleSettings } from "./settings.ts";
import { term, termsOf } from "./terms.ts";
import { total, type Term } from "#engine/terms.ts";
import { marginNeeded, resolveTest, type Dice, type TestOutcome } from "./test.ts";
import type { ActionKind } from "#engine/turn-actions.ts";

/**
 * M1, M2: the PM that a casting takes, whether it succeeds or not: the spell's cost, what the caster raised it by,
 * and the RD of worn armour. While any PM are `missing` there is no roll, and nothing is spent.
 */
export function castingCost(casting: { cost: number; raisedTo?: number; armor?: number; mana: number }): {
  terms: Term[];
  total: number;
  missing: number;
} {
  const { cost, raisedTo = cost, armor = 0, mana } = casting;
  const terms = [
    term("spell", whole("cost", cost)),
    ...termsOf({ raised: whole("raisedTo", raisedTo, cost) - cost, armor: whole("armor", armor) }),
  ];
  const price = total(terms);
  return { terms, total: price, missing: Math.max(0, price - whole("mana", mana)) };
}

/**
 * M1: a casting must exceed the spell's NA. `defenses` holds an entry for each target: its Defesa if the spell must
 * beat that too, otherwise null. `hits` says whom the spell reaches.
 */
export function resolveCasting(
  casting: {
    dice: Readonly<Dice>;
    modifier: number;
    target: number;
    stuntBonus?: number;
    defenses?: readonly (number | null)[];
  },
  settings: Partial<RuleSettings> = {},
): TestOutcome & { hits: boolean[] } {
  const outcome = resolveTest({ ...casting, mustExceed: true }, settings);
  const beats = (defense: number | null): boolean =>
    defense === null || outcome.total - integer("defenses", defense) >= marginNeeded(true, settings);
  return { ...outcome, hits: (casting.defenses ?? []).map((defense) => !!outcome.success && beats(defense)) };
}

/** M4: the damage left for a target that resisted, by what the spell allows: all, half rounded down, or none. */
export function resistedDamage(amount: number, takes: "all" | "half" | "none"): number {
  return Math.floor(whole("amount", amount) * entry("takes", { all: 1, half: 0.5, none: 0 }, takes));
}

/** M3, M4: the same for damage in parts, before RD. It is rounded once, so an odd point is never lost twice. */
export function resistedParts(parts: readonly DamagePart[], takes: "all" | "half" | "none"): DamagePart[] {
  const left = (some: readonly DamagePart[]): number =>
    resistedDamage(resolveDamage({ parts: some, reduction: 0 }).rolled, takes);
  const penetrating = left(parts.filter((part) => part.penetrating));
  return [{ amount: left(parts) - penetrating }, { amount: penetrating, penetrating: true }];
}

/** How a spell is cast. What it does is in its rule of use. Its data model describes each field. */
export interface Spell {
  target: number;
  cost: number;
  maxCost: number | null;
  action: ActionKind;
  focus: string;
  range: number | null;
  againstDefense: boolean;
  upkeep: boolean;
}
