import type { Change } from "../../core/table/change.ts";
import { CharacterModel, type PoolName } from "../../core/data/character.ts";
import { choice, flag, group, moment, text, whole } from "../../core/data/fields.ts";
import { effectTerms } from "../../core/foundry/effects.ts";
import { Refusal } from "../../core/notices.ts";
import type { Term } from "../../core/terms.ts";
import {
  CHARACTERISTICS,
  DAMAGE_TYPES,
  SCALES,
  type Characteristic,
  type Characteristics,
  type DamageType,
  type Scale,
} from "../rules/characteristics.ts";
import { DEATH_STATES, type Death, type DeathState } from "../rules/death.ts";
import { deriveSheet, hungryMax, type SheetNumbers } from "../rules/derived.ts";
import { AIR, NO_HARDSHIP, type Air, type Conditions, type Hardship, type Vitals } from "../rules/privation.ts";
import type { Sum } from "../rules/sums.ts";
import { profileOf, type Profile } from "../rules/traits.ts";
import { ruleSettings } from "../settings.ts";
import { labelled } from "../terms.ts";
import { TraitModel } from "./trait.ts";

export const CHARACTERISTIC_MAX = 99;

/** Keys for Active Effects, under `system.bonuses`. `attack` and `defence` are added to FA and FD, never doubled. */
const BONUSES = ["tests", "attack", "defence", "dodge", "initiative"] as const;
export type Bonus = (typeof BONUSES)[number];

export const DODGE_ORDERS = ["ask", "always", "never"] as const;

/** What `system.death` holds for anyone who is in no death state. */
export const NO_DEATH = { state: "none", until: null, treated: false, waits: [] };

const each = <K extends string, T>(keys: readonly K[], make: (key: K) => T): Record<K, T> =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<K, T>;

const COUNTERS = Object.keys(NO_HARDSHIP) as (keyof Hardship)[];

/** What heroes and NPCs share. */
export abstract class AlphaActorModel extends CharacterModel {
  /** With effects, and before hunger: roll with `stats`. */
  declare characteristics: Record<Characteristic, { value: number }>;
  declare damageTypes: Record<"F" | "PdF", DamageType>;
  declare scale: Scale;
  /** C6: PE in hand, and the points that PE have bought. */
  declare pe: number;
  declare earned: number;
  /** Read it through `down`, and write it through `deathChanges`. */
  declare death: Omit<Death, "state"> & { state: DeathState | "none" };
  declare hardship: Hardship;
  /** V4–V6: what the narrator says the character goes without. */
  declare marks: { air: Air; noFood: boolean; noSleep: boolean };
  /** K6: shots fired since the last reload. */
  declare ammoUsed: number;
  /** K5: the standing order. */
  declare dodge: { order: (typeof DODGE_ORDERS)[number] };

  /** The characteristics that count now: with effects, and R after hunger. */
  declare stats: Characteristics;
  declare profile: Profile;
  /** The maxima of PV and PM when fed. */
  declare fed: Record<PoolName, number>;

  static usualOrder: (typeof DODGE_ORDERS)[number] = "ask";

  static override defineSchema(): foundry.data.fields.DataSchema {
    const damageType = (initial: DamageType): foundry.data.fields.DataField.Any =>
      choice(DAMAGE_TYPES, "Alpha.DamageType", initial);
    return {
      ...super.defineSchema(),
      characteristics: group(each(CHARACTERISTICS, () => group({ value: whole(0, CHARACTERISTIC_MAX) }))),
      damageTypes: group({ F: damageType("crushing"), PdF: damageType("piercing") }),
      scale: choice(SCALES, "Alpha.Scale", "ningen"),
      pe: whole(0, 9999),
      earned: whole(0, 999),
      bonuses: group(each(BONUSES, () => whole(-99, 99))),
      death: group({
        state: choice(["none", ...DEATH_STATES], "Alpha.DeathState", "none"),
        until: moment(),
        treated: flag(),
        waits: new foundry.data.fields.ArrayField(group({ medic: text(), until: moment() })),
      }),
      hardship: group(each(COUNTERS, (key) => (key === "starved" ? flag() : whole(0, Number.MAX_SAFE_INTEGER)))),
      marks: group({ air: choice(AIR, "Alpha.Air", "free"), noFood: flag(), noSleep: flag() }),
      ammoUsed: whole(0, 9999),
      dodge: group({ order: choice(DODGE_ORDERS, "Alpha.DodgeOrder", this.usualOrder) }),
    };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // Effects may ignore a field's limits.
    for (const one of Object.values(this.characteristics)) one.value = Math.max(0, Math.round(one.value) || 0);
    const traits = [];
    for (const { system } of this.parent.items) {
      const data: unknown = system;
      if (data instanceof TraitModel) traits.push(...data.effects);
    }
    this.profile = profileOf(traits);
    const stats = this.fedStats;
    const { pv, pm } = deriveSheet({ stats, profile: this.profile });
    this.stats = { ...stats, R: Math.max(0, stats.R - this.hardship.lostR) };
    this.fed = { health: this.feed("health", pv), mana: this.feed("mana", pm) };
  }

  /** Works out a pool and lets hunger take its share (V5). Gives the maximum before that. */
  private feed(name: PoolName, { terms }: Sum): number {
    this.derivePool(name, labelled(terms));
    const pool = this[name];
    const fed = pool.max;
    pool.max = hungryMax(fed, this.hardship.lostR);
    pool.value = Math.min(pool.value, pool.max);
    if (pool.max < fed) pool.terms.push({ key: "Alpha.Term.hunger", value: pool.max - fed });
    return fed;
  }

  private get fedStats(): Characteristics {
    return each(CHARACTERISTICS, (id) => this.characteristics[id].value);
  }

  /** Lifting, speeds, initiative, ammunition and range, under this world's settings. */
  get numbers(): SheetNumbers {
    return deriveSheet({ stats: this.fedStats, profile: this.profile, lostR: this.hardship.lostR }, ruleSettings());
  }

  /** The death state as the rules take it; null for anyone who has none. */
  get down(): Death | null {
    const { state, until, treated, waits } = this.death;
    return state === "none" ? null : { state, until, treated, waits: waits.map((wait) => ({ ...wait })) };
  }

  /** PV, PM, the death state and the hardship counters, as the rules take them. Lifting the status ends a sleep. */
  get vitals(): Vitals {
    const asleep = this.parent.statuses.has("asleep") ? this.hardship.asleep : 0;
    return { ...this.hardship, asleep, pv: this.health.value, pm: this.mana.value, death: this.down };
  }

  /** The character when fed, with its marks, as the rules of hardship and rest take it. */
  get conditions(): Conditions {
    const { characteristics, fed, marks, profile } = this;
    return { R: characteristics.R.value, maxPv: fed.health, maxPm: fed.mana, ...marks, profile };
  }

  /** Marked as without air, food or sleep. */
  get isDeprived(): boolean {
    return this.marks.air !== "free" || this.marks.noFood || this.marks.noSleep;
  }

  /** A bonus as labelled terms: what is stored, then each effect by its name. */
  bonusTerms(bonus: Bonus): Term[] {
    const stored = (this._source as { bonuses: Record<Bonus, number> }).bonuses[bonus];
    return [
      ...(stored ? [{ key: "Alpha.Term.bonus", value: stored }] : []),
      ...effectTerms(this.effectChanges, `system.bonuses.${bonus}`, stored),
    ];
  }

  /** Armadura counts in FD, so a plain amount is taken whole. */
  damage(amount: number): Change[] {
    return [this.adjust("health", -amount)];
  }

  /** D5: plain healing counts as magic, so it reaches all but the dead. */
  override heal(amount: number): Change[] {
    return this.death.state === "dead" ? [] : super.heal(amount);
  }
}

export class HeroModel extends AlphaActorModel {
  get isHero(): boolean {
    return true;
  }
}

export class NpcModel extends AlphaActorModel {
  static override usualOrder: (typeof DODGE_ORDERS)[number] = "always";

  get isHero(): boolean {
    return false;
  }
}

export function isAlpha(actor: Actor | null | undefined): boolean {
  const data: unknown = actor?.system;
  return data instanceof AlphaActorModel;
}

/** A 3D&T actor's data, or a refusal for anything else that a macro or a target may bring. */
export function alphaData(actor: Actor | null | undefined): AlphaActorModel {
  const data: unknown = actor?.system;
  if (data instanceof AlphaActorModel) return data;
  throw new Refusal("Alpha.NotAlpha");
}
