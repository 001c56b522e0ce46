/** A 3D&T character as the engine sees it, and the numbers that follow from what it stores. */
import { changesOn, type Character, type Numbers, type PoolName, type Stored } from "#engine/character.ts";
import type { Word } from "#engine/powers/rule.ts";
import type { SheetChange, SheetRules } from "#engine/powers/sheet.ts";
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
import {
  CHARACTERISTICS,
  type Characteristic,
  type Characteristics,
  type DamageType,
  type Scale,
} from "#alpha/rules/characteristics.ts";
import { deriveSheet, hungryMax } from "#alpha/rules/derived.ts";
import type { StoredDeath } from "./fallen.ts";
import type { Air, Hardship, Charged } from "#alpha/rules/privation.ts";
import type { RuleSettings } from "#alpha/rules/settings.ts";
import { profileOf, traitsIn, type Profile } from "#alpha/rules/traits.ts";

/** Keys for Active Effects, under `system.bonuses`. `attack` and `defence` are added to FA and FD, never doubled. */
export const BONUSES = ["tests", "attack", "defence", "dodge", "initiative"] as const;
export type Bonus = (typeof BONUSES)[number];

export const DODGE_ORDERS = ["ask", "always", "never"] as const;

export interface AlphaSystem extends Stored {
  characteristics: Record<Characteristic, { value: number }>;
  damageTypes: Record<"F" | "PdF", DamageType>;
  scale: Scale;
  /** A minion, who falls with no death test. Heroes lack it. */
  extra?: boolean;
  bonuses: Record<Bonus, number>;

  /** K14: the actions and movements taken in this turn. */
  actions: { major: number; minor: number };
  /** K6: shots fired since the last reload. */
  ammoUsed: number;
  /** K5: the standing order. */
  dodge: { order: (typeof DODGE_ORDERS)[number] };

  /** C6: PE in hand, and the points that PE have bought. */
  pe: number;
  earned: number;
  death: StoredDeath;
  hardship: Hardship;
  charged: Charged;
  /** V4–V6: what the narrator says the character goes without. */
  marks: { air: Air; noFood: boolean; noSleep: boolean };
}

export interface AlphaNumbers extends Numbers {
  /** With effects, and before hunger. */
  fedStats: Characteristics;
  /** The characteristics that count now: with effects, and R after hunger. */
  stats: Characteristics;
  /** The maxima of PV and PM when fed. */
  fed: Record<PoolName, number>;
  profile: Profile;
  changes: readonly NumericChange[];
  /** It needs no food or sleep. */
  tireless: boolean;
  /** One of its rules lowers characteristics with time. */
  withers: boolean;
}

export type AlphaCharacter = Character<AlphaSystem, AlphaNumbers>;
export type AlphaSnapshot = Snapshot<AlphaCharacter, RuleSettings>;

/** Each characteristic, given what effects have made of it. They may ignore a field's limits. */
export const statsFrom = (valueOf: (id: Characteristic) => number): Characteristics =>
  Object.fromEntries(
    CHARACTERISTICS.map((id) => [id, Math.max(0, bounded(Math.round(valueOf(id))))]),
  ) as Characteristics;

/** C2, C5, V5: the numbers, with the sums of both maxima, from characteristics on which effects have acted. `system` is as stored. */
export function deriveNumbers(
  system: Pick<AlphaSystem, PoolName | "hardship" | "characteristics">,
  fedStats: Characteristics,
  words: readonly Word[],
  changes: readonly (NumericChange | SheetChange)[],
): AlphaNumbers & { pools: Record<PoolName, Sum> } {
  const profile = profileOf(traitsIn(words));
  // What will pass never moves the maxima.
  const steady = changes.filter((change) => !("lasting" in change && change.lasting));
  const key = "system.characteristics.R.value";
  const passing = changes.some((change) => change.key === key && !steady.includes(change));
  const R = passing ? Math.max(0, withEffects(steady, key, system.characteristics.R.value)) : fedStats.R;
  const { pv, pm } = deriveSheet({ stats: { ...fedStats, R }, profile });
  const { lostR } = system.hardship;
  // A change of size does move them, by what that much R is worth, and never below the 1 of R0.
  const steps = words.reduce((sum, word) => sum + (word.type === "resized" ? Math.trunc(Number(word.amount)) : 0), 0);
  const resized = steps ? deriveSheet({ stats: { ...fedStats, R: Math.max(0, R + steps) }, profile }) : { pv, pm };
  const whenFed = (name: PoolName, own: typeof pv, atSize: typeof pv): Sum => {
    const { override } = system[name];
    const value = Math.max(atSize.total - own.total, Math.min(0, 1 - (override ?? own.total)));
    const after: Term[] = value ? [{ key: "Alpha.Term.size", value }] : [];
    return derivedSum(changes, `system.${name}.max`, { override, terms: own.terms, after });
  };
  const hungry = ({ value: full, terms }: Sum): Sum => {
    const value = hungryMax(full, lostR);
    return { value, terms: value < full ? [...terms, { key: "Alpha.Term.hunger", value: value - full }] : terms };
  };
  const [health, mana] = [whenFed("health", pv, resized.pv), whenFed("mana", pm, resized.pm)];
  const pools = { health: hungry(health), mana: hungry(mana) };
  return {
    pools,
    profile,
    changes,
    tireless: words.some(({ type }) => type === "tireless"),
    withers: words.some(({ type }) => type === "wither"),
    fedStats,
    stats: { ...fedStats, R: Math.max(0, fedStats.R - lostR) },
    fed: { health: health.value, mana: mana.value },
    max: { health: pools.health.value, mana: pools.mana.value },
  };
}

export function prepare(character: Omit<AlphaCharacter, "numbers">, rules: SheetRules): AlphaNumbers {
  const { system } = character;
  const changes = [...changesOn(character), ...rules.changes];
  const stats = statsFrom((id) =>
    withEffects(changes, `system.characteristics.${id}.value`, system.characteristics[id].value),
  );
  return deriveNumbers(system, stats, rules.words, changes);
}

/** A bonus as labelled terms: what is stored, then each effect by its name. */
export function bonusTerms({ system, numbers }: AlphaCharacter, bonus: Bonus): Term[] {
  const stored = system.bonuses[bonus];
  const own: Term[] = stored ? [{ key: "Alpha.Term.bonus", value: stored }] : [];
  return [...own, ...effectTerms(numbers.changes, `system.bonuses.${bonus}`, stored)];
}

/** For words, whose contexts are typed for any game. The cast: a vocabulary meets only its own game's characters. */
export const asAlpha = (character: Character): AlphaCharacter => character as AlphaCharacter;
