/** An AGE character as the engine sees it, and the numbers that follow from what it stores. */
import { changesOn, type Character, type Numbers, type Possession, type Stored } from "#engine/character.ts";
import type { SheetRules } from "#engine/powers/sheet.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import {
  bounded,
  derivedSum,
  effectTerms,
  withEffects,
  type NumericChange,
  type Sum,
  type Term,
} from "#engine/terms.ts";
import type { Timer } from "#engine/time.ts";
import { ATTRIBUTES, type Attribute, type Size } from "#age/rules/attributes.ts";
import { affinitiesIn, type Affinities } from "#age/rules/damage-types.ts";
import { protection } from "#age/rules/damage.ts";
import { defenseTerms, healthTerms, manaTerms, speedTerms, spellpowerTerms } from "./derived.ts";
import { itemsOfType, type Gear } from "./items.ts";
import { load, loadEffects } from "./load.ts";
import type { RuleSettings } from "#age/rules/settings.ts";
import { term, termsOf } from "#age/rules/terms.ts";

/** Keys for Active Effects, under `system.bonuses`. */
export const BONUSES = ["tests", "attack", "casting", "initiative", "damage", "stuntPoints"] as const;
export type Bonus = (typeof BONUSES)[number];

/** The dying test (H2), the trauma (H5), or permanent damage (H8). */
export type OwedRoll = "test" | "trauma" | "loss";

type Typed = { override: number | null };

export interface AgeSystem extends Stored {
  attributes: Record<Attribute, { value: number }>;
  /** H8: the points that each attribute has lost for good. They still count as spent. */
  lost: Record<Attribute, number>;
  size: Size;
  swims: boolean;
  /** A minor NPC (C4, H1). Heroes lack it. */
  extra?: boolean;
  /** The names of the stunts that an NPC buys by itself, in order. */
  favourites?: string[];
  defense: Typed;
  speed: Typed;
  spellpower: Typed;
  reduction: Typed & { natural: number };
  bonuses: Record<Bonus, number>;

  /** Mirar actions saved up (K6). */
  aim: number;
  /** Actions taken this turn, and those that stunts granted (K1). */
  actions: { major: number; minor: number; extra: number };
  /** How many tests it has rolled, by which PF lapse (T4). */
  testsRolled: number;

  fatigue: number;
  /** The hour since Saúde last fell, and whether a short rest has followed (H9). */
  rest: { timer: Timer; taken: boolean };
  /** The id of the fall from which the character is down; blank while they stand. */
  fall: string;
  /** The time that someone who is dying has left (H3). */
  countdown: Timer;
  /** The rolls still to be made, by the id of the fall or the week that calls for each. */
  owed: Record<string, OwedRoll | null>;
}

export interface AgeNumbers extends Numbers {
  attributes: Record<Attribute, number>;
  defense: number;
  speed: number;
  spellpower: number;
  reduction: number;
  /** The RD that comes from armour, which a caster pays for (M2). */
  worn: number;
  load: ReturnType<typeof load>;
  affinities: Affinities;
  changes: readonly NumericChange[];
}

export type AgeCharacter = Character<AgeSystem, AgeNumbers>;
export type AgeSnapshot = Snapshot<AgeCharacter, RuleSettings>;

type Carried = Pick<Possession<unknown>, "type" | "active" | "system">;

const GEAR_TYPES = ["age-weapon", "age-armor", "age-shield", "age-gear", "age-consumable"];

function loadOf(strength: number, size: Size, items: readonly Carried[]): AgeNumbers["load"] {
  const weights: number[] = [];
  let stated = 0;
  for (const { type, system } of items) {
    if (!GEAR_TYPES.includes(type)) continue;
    const { count, quantity, weight } = system as Gear;
    if (count !== null) stated += count * quantity;
    else if (weight) for (let unit = 0; unit < quantity; unit++) weights.push(weight);
  }
  return load({ strength, size, weights, stated });
}

export const SUMS = ["defense", "speed", "spellpower", "reduction"] as const;

export type Derivation = Record<(typeof SUMS)[number] | "health" | "mana", Sum> & Pick<AgeNumbers, "worn" | "load">;

/** C3–C5, C7, C8, M2, M4: every derived number with its sum, from attributes on which effects have acted. */
export function deriveNumbers(
  system: Pick<AgeSystem, (typeof SUMS)[number] | "health" | "mana" | "size" | "extra">,
  { constitution, dexterity, magic, strength }: Record<Attribute, number>,
  items: readonly Carried[],
  changes: readonly NumericChange[],
): Derivation {
  const { size, extra } = system;
  const sum = (name: keyof Derivation & keyof typeof system, terms: Term[], after?: Term[]): Sum => {
    const key = `system.${name}.${name === "health" || name === "mana" ? "max" : "value"}`;
    return derivedSum(changes, key, { override: system[name].override, terms, after });
  };
  const inUse = { items: items.filter(({ active }) => active) };
  const worn = protection({ worn: itemsOfType(inUse, "age-armor").map((one) => one.system.reduction) }).armor;
  const shield = Math.max(0, ...itemsOfType(inUse, "age-shield").map((one) => one.system.defense));
  const focus = itemsOfType({ items }, "age-focus").some((one) => one.system.role === "spellpower");
  const carried = loadOf(strength, size, items);
  const { defense, fixedDefense } = loadEffects(carried.state);
  return {
    worn,
    load: carried,
    health: sum("health", healthTerms({ constitution, size, extra })),
    mana: sum("mana", manaTerms({ magic })),
    speed: sum("speed", speedTerms({ dexterity })),
    spellpower: sum("spellpower", spellpowerTerms({ magic, focus })),
    reduction: sum("reduction", termsOf({ armor: worn, natural: system.reduction.natural })),
    defense:
      fixedDefense === null
        ? sum("defense", defenseTerms({ dexterity, shield }), termsOf({ load: defense }))
        : { value: fixedDefense, terms: [term("overloaded", fixedDefense)] },
  };
}

/** Each attribute, given what effects have made of it. They may ignore a field's limits. */
export const attributesFrom = (valueOf: (attribute: Attribute) => number): Record<Attribute, number> =>
  Object.fromEntries(ATTRIBUTES.map((name) => [name, Math.max(0, bounded(Math.round(valueOf(name))))])) as Record<
    Attribute,
    number
  >;

export function prepare(character: Omit<AgeCharacter, "numbers">, rules: SheetRules): AgeNumbers {
  const { system, items } = character;
  const changes = [...changesOn(character), ...rules.changes];
  const attributes = attributesFrom((name) =>
    withEffects(changes, `system.attributes.${name}.value`, system.attributes[name].value),
  );
  const { health, mana, defense, speed, spellpower, reduction, ...rest } = deriveNumbers(
    system,
    attributes,
    items,
    changes,
  );
  return {
    ...rest,
    attributes,
    changes,
    affinities: affinitiesIn(rules.words),
    max: { health: health.value, mana: mana.value },
    defense: defense.value,
    speed: speed.value,
    spellpower: spellpower.value,
    reduction: reduction.value,
  };
}

/** A bonus as labelled terms: what is stored, then each effect by its name. */
export function bonusTerms({ system, numbers }: AgeCharacter, bonus: Bonus): Term[] {
  const stored = system.bonuses[bonus];
  return [...termsOf({ bonus: stored }), ...effectTerms(numbers.changes, `system.bonuses.${bonus}`, stored)];
}

/** For words, whose contexts are typed for any game. The cast: a vocabulary meets only its own game's characters. */
export const asAge = (character: Character): AgeCharacter => character as AgeCharacter;
