import { CharacterModel } from "#host/data/character.ts";
import { choice, flag, group, moment, stampFields, text, timer, whole, optional } from "#host/data/fields.ts";
import type { Change } from "#engine/change.ts";
import { growthField } from "#features/builder/growth/purchase.ts";
import { Refusal } from "#host/notices.ts";
import { readCharacter } from "#host/executor/snapshot.ts";
import { BUDGET_MAX, type Budget } from "#alpha/builder/rules/budget.ts";
import {
  BONUSES,
  DODGE_ORDERS,
  deriveNumbers,
  statsFrom,
  type AlphaNumbers,
  type AlphaSystem,
} from "#alpha/character/rules/character.ts";
import {
  CHARACTERISTICS,
  DAMAGE_TYPES,
  SCALES,
  type Characteristic,
  type Characteristics,
  type DamageType,
  type Scale,
} from "#alpha/rules/characteristics.ts";
import { DEATH_STATES } from "#alpha/rules/death-table.ts";
import { deriveSheet, type SheetNumbers } from "#alpha/rules/derived.ts";
import { landBlow, healingRefusal, type StoredDeath } from "#alpha/character/rules/fallen.ts";
import { PE_MAX } from "#alpha/experience/rules/experience.ts";
import { ALPHA } from "#alpha/game.ts";
import { healingOn } from "#alpha/character/rules/mana.ts";
import { AIR, NO_HARDSHIP, NEEDS, type Air, type Hardship, type Charged } from "#alpha/rules/privation.ts";
import type { Profile } from "#alpha/rules/traits.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { ruleSettings } from "./settings.ts";

export const CHARACTERISTIC_MAX = 99;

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
  /** C4: its own points and limit on disadvantages. */
  declare budget: Budget;
  declare death: StoredDeath;
  declare hardship: Hardship;
  declare charged: Charged;
  /** V4–V6: what the narrator says the character goes without. */
  declare marks: { air: Air; noFood: boolean; noSleep: boolean };
  /** K6: shots fired since the last reload. */
  declare ammoUsed: number;
  /** K5: the standing order. */
  declare dodge: { order: (typeof DODGE_ORDERS)[number] };

  /** The characteristics that count now: with effects, and R after hunger. */
  declare stats: Characteristics;
  declare profile: Profile;
  declare private derived: AlphaNumbers;

  static usualOrder: (typeof DODGE_ORDERS)[number] = "ask";

  static override defineSchema(): foundry.data.fields.DataSchema {
    const damageType = (initial: DamageType): foundry.data.fields.DataField.Any =>
      choice(DAMAGE_TYPES, "Alpha.DamageType", initial);
    const state = (): foundry.data.fields.DataField.Any =>
      choice(["none", ...DEATH_STATES], "Alpha.DeathState", "none");
    const { ArrayField } = foundry.data.fields;
    return {
      ...super.defineSchema(),
      characteristics: group(each(CHARACTERISTICS, () => group({ value: whole(0, CHARACTERISTIC_MAX) }))),
      damageTypes: group({ F: damageType("crushing"), PdF: damageType("piercing") }),
      scale: choice(SCALES, "Alpha.Scale", "ningen"),
      pe: whole(0, PE_MAX),
      earned: whole(0, 999),
      budget: group({
        points: optional(0, BUDGET_MAX.points),
        disadvantageLimit: optional(0, BUDGET_MAX.disadvantageLimit),
      }),
      bonuses: group(each(BONUSES, () => whole(-99, 99))),
      death: group({
        state: state(),
        until: moment(),
        treated: flag(),
        waits: new ArrayField(group({ medic: text(), timer: timer(), until: moment() })),
        fall: text(),
        owed: new ArrayField(text()),
        test: group({ id: text(), state: state(), turns: new ArrayField(whole(1, 6, 1)), chosen: flag() }),
        timer: timer(),
        question: text(),
      }),
      hardship: group(each(COUNTERS, (key) => (key === "starved" ? flag() : whole(0, Number.MAX_SAFE_INTEGER)))),
      charged: group({ ...each(NEEDS, () => group(stampFields())), turnSeconds: whole(0, 9999) }),
      marks: group({ air: choice(AIR, "Alpha.Air", "free"), noFood: flag(), noSleep: flag() }),
      actions: group({ major: whole(0, 99), minor: whole(0, 99) }),
      ammoUsed: whole(0, 9999),
      dodge: group({ order: choice(DODGE_ORDERS, "Alpha.DodgeOrder", this.usualOrder) }),
    };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const stats = this.fedStats;
    for (const id of CHARACTERISTICS) this.characteristics[id].value = stats[id];
    // The cast: this is our own stored data.
    const { characteristics } = this.parent._source.system as Pick<AlphaSystem, "characteristics">;
    const { pools, ...derived } = deriveNumbers(
      { health: this.health, mana: this.mana, hardship: this.hardship, characteristics },
      stats,
      this.ruleWords,
      this.effectChanges,
    );
    this.setPool("health", pools.health);
    this.setPool("mana", pools.mana);
    Object.assign(this, { derived, stats: derived.stats, profile: derived.profile });
  }

  private get fedStats(): Characteristics {
    return statsFrom((id) => this.characteristics[id].value);
  }

  get engineNumbers(): AlphaNumbers {
    return { ...this.derived, max: { health: this.health.max, mana: this.mana.max } };
  }

  /** Lifting, speeds, initiative, ammunition and range, under this world's settings. */
  get numbers(): SheetNumbers {
    return deriveSheet({ stats: this.fedStats, profile: this.profile, lostR: this.hardship.lostR }, ruleSettings());
  }

  /** Armadura counts in FD, so a plain amount is taken whole. */
  damage(amount: number): Change[] {
    return landBlow(readCharacter(ALPHA, this.parent), amount);
  }

  /** D5: plain healing counts as magic, so it reaches all but the dead. */
  heal(amount: number): Change[] {
    return healingRefusal(readCharacter(ALPHA, this.parent))
      ? []
      : healingOn(VOCABULARY, readCharacter(ALPHA, this.parent), amount, "magic");
  }
}

export class HeroModel extends AlphaActorModel {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), growth: growthField() };
  }

  get isHero(): boolean {
    return true;
  }
}

export class NpcModel extends AlphaActorModel {
  /** A minion: it falls at 0 PV with no death test. */
  declare extra: boolean;

  static override usualOrder: (typeof DODGE_ORDERS)[number] = "always";

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), extra: flag() };
  }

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
