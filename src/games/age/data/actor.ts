import { CharacterModel, type Derived } from "#host/data/character.ts";
import { choice, derived, flag, group, moment, optional, text, timer, whole } from "#host/data/fields.ts";
import { ItemModel } from "#host/data/item.ts";
import type { Change } from "#engine/change.ts";
import { growthField } from "#features/builder/growth/purchase.ts";
import { Refusal } from "#host/notices.ts";
import { readCharacter } from "#host/executor/snapshot.ts";
import { AIM_MAX } from "#age/attack/rules/hit.ts";
import { ATTRIBUTES, ATTRIBUTE_MAX, SIZES, type Attribute, type Size } from "#age/rules/attributes.ts";
import { landBlow, landHealing } from "#age/harm/rules/blow.ts";
import { BONUSES, SUMS, attributesFrom, deriveNumbers, type AgeNumbers } from "#age/character/rules/character.ts";
import { affinitiesIn } from "#age/rules/damage-types.ts";
import { FATIGUE_MAX } from "#age/rules/fatigue.ts";
import { AGE } from "#age/game.ts";

const each = <T>(keys: readonly string[], make: () => T): Record<string, T> =>
  Object.fromEntries(keys.map((key) => [key, make()]));

/** What heroes and NPCs share. */
export abstract class AgeActorModel extends CharacterModel {
  declare attributes: Record<Attribute, { value: number }>;
  declare size: Size;
  declare swims: boolean;
  declare fatigue: number;
  declare defense: Derived;
  declare speed: Derived;
  declare spellpower: Derived;
  /** RD. `worn` is the part that comes from armour, which a caster pays for (M2). */
  declare reduction: Derived & { natural: number; worn: number };
  /** Mirar actions saved up (K6). */
  declare aim: number;
  /** Actions taken this turn, and those that stunts granted (K1). */
  declare actions: { major: number; minor: number; extra: number };
  declare load: AgeNumbers["load"];

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      attributes: group(each(ATTRIBUTES, () => group({ value: whole(0, ATTRIBUTE_MAX) }))),
      lost: group(each(ATTRIBUTES, () => whole(0, 99))),
      size: choice(SIZES, "Age.Size", "medium"),
      swims: flag(),
      fatigue: whole(0, FATIGUE_MAX),
      defense: derived(99),
      speed: derived(999),
      spellpower: derived(99),
      reduction: group({ override: optional(0, 99), natural: whole(0, 99) }),
      bonuses: group(each(BONUSES, () => whole(-99, 99))),
      aim: whole(0, AIM_MAX),
      actions: group({ major: whole(0, 99), minor: whole(0, 99), extra: whole(0, 99) }),
      testsRolled: whole(0, Number.MAX_SAFE_INTEGER),
      // `harmedAt` is format 1's moment, which the migration turns into the timer.
      rest: group({ timer: timer(), taken: flag(), harmedAt: moment() }),
      fall: text(),
      countdown: timer(),
      owed: new foundry.data.fields.ObjectField(),
    };
  }

  /** A minor NPC (C4, H1). */
  get isExtra(): boolean {
    return false;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const attributes = attributesFrom((name) => this.attributes[name].value);
    for (const name of ATTRIBUTES) this.attributes[name].value = attributes[name];
    const items = this.parent.items.map(({ type, system }) => ({
      type,
      system,
      active: system instanceof ItemModel && system.isActive,
    }));
    const numbers = deriveNumbers(this, attributes, items, this.effectChanges);
    this.setPool("health", numbers.health);
    this.setPool("mana", numbers.mana);
    for (const name of SUMS) Object.assign(this[name], numbers[name]);
    this.reduction.worn = numbers.worn;
    this.load = numbers.load;
  }

  get engineNumbers(): AgeNumbers {
    const { health, mana, defense, speed, spellpower, reduction, load } = this;
    return {
      max: { health: health.max, mana: mana.max },
      attributes: attributesFrom((name) => this.attributes[name].value),
      defense: defense.value,
      speed: speed.value,
      spellpower: spellpower.value,
      reduction: reduction.value,
      worn: reduction.worn,
      load,
      affinities: affinitiesIn(this.ruleWords),
      changes: this.effectChanges,
    };
  }

  heal(amount: number): Change[] {
    return landHealing(readCharacter(AGE, this.parent), amount);
  }

  damage(amount: number, { penetrating = false } = {}): Change[] {
    return landBlow(readCharacter(AGE, this.parent), { parts: [{ amount, penetrating }] }).changes;
  }
}

export const EVOLUTIONS_MAX = 999;

export class HeroModel extends AgeActorModel {
  /** Evoluções earned (C10). */
  declare evolutions: number;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), evolutions: whole(0, EVOLUTIONS_MAX), growth: growthField() };
  }

  get isHero(): boolean {
    return true;
  }
}

export class NpcModel extends AgeActorModel {
  declare extra: boolean;
  /** The names of the stunts that it buys by itself, in order. */
  declare favourites: string[];

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), extra: flag(), favourites: new foundry.data.fields.ArrayField(text()) };
  }

  get isHero(): boolean {
    return false;
  }

  override get isExtra(): boolean {
    return this.extra;
  }
}

/** An AGE actor's data, or a refusal for anything else that a macro or a target may bring. */
export function ageData(actor: Actor | null | undefined): AgeActorModel {
  const data: unknown = actor?.system;
  if (data instanceof AgeActorModel) return data;
  throw new Refusal("Age.NotAge");
}
