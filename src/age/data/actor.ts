import type { Change } from "../../core/table/change.ts";
import { CharacterModel, type Derived } from "../../core/data/character.ts";
import { choice, derived, flag, group, moment, optional, whole } from "../../core/data/fields.ts";
import { effectTerms } from "../../core/foundry/effects.ts";
import { Refusal } from "../../core/notices.ts";
import type { Term } from "../../core/terms.ts";
import { AIM_MAX } from "../rules/attack.ts";
import { ATTRIBUTES, ATTRIBUTE_MAX, SIZES, type Attribute, type Size } from "../rules/attributes.ts";
import { protection, resolveDamage } from "../rules/damage.ts";
import { defenseTerms, healthTerms, manaTerms, speedTerms, spellpowerTerms } from "../rules/derived.ts";
import { FATIGUE_MAX } from "../rules/fatigue.ts";
import { load, loadEffects } from "../rules/load.ts";
import { termsOf } from "../rules/terms.ts";
import { labelled } from "../terms.ts";
import { FocusModel } from "./focus.ts";
import { ArmorModel, GearModel, ShieldModel } from "./gear.ts";

/** Keys for Active Effects, under `system.bonuses`. */
const BONUSES = ["tests", "attack", "casting", "initiative", "damage", "stuntPoints"] as const;
export type Bonus = (typeof BONUSES)[number];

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
  /** When Saúde last fell, and whether a short rest has followed (H9). */
  declare rest: { harmedAt: number | null; taken: boolean };
  declare load: ReturnType<typeof load>;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      attributes: group(each(ATTRIBUTES, () => group({ value: whole(0, ATTRIBUTE_MAX) }))),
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
      rest: group({ harmedAt: moment(), taken: flag() }),
    };
  }

  /** A minor NPC (C4, H1). */
  get isExtra(): boolean {
    return false;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // Effects may ignore a field's limits.
    for (const attribute of Object.values(this.attributes))
      attribute.value = Math.max(0, Math.round(attribute.value) || 0);
    const { constitution, dexterity, magic, strength } = this.attributes;
    const { size } = this;
    const { worn, shield, arcane, ...carried } = this.survey();

    this.load = load({ strength: strength.value, size, ...carried });
    this.derivePool("health", labelled(healthTerms({ constitution: constitution.value, size, extra: this.isExtra })));
    this.derivePool("mana", labelled(manaTerms({ magic: magic.value })));
    this.derive(this.speed, "speed", labelled(speedTerms({ dexterity: dexterity.value })));
    this.derive(this.spellpower, "spellpower", labelled(spellpowerTerms({ magic: magic.value, focus: arcane })));

    this.reduction.worn = protection({ worn }).armor;
    this.derive(
      this.reduction,
      "reduction",
      labelled(termsOf({ armor: this.reduction.worn, natural: this.reduction.natural })),
    );

    const { defense, fixedDefense } = loadEffects(this.load.state);
    this.derive(
      this.defense,
      "defense",
      labelled(defenseTerms({ dexterity: dexterity.value, shield })),
      labelled(termsOf({ load: defense })),
    );
    if (fixedDefense !== null) {
      Object.assign(this.defense, {
        value: fixedDefense,
        terms: labelled([{ id: "overloaded", value: fixedDefense }]),
      });
    }
  }

  /** What the items bring, in one pass. */
  private survey(): { weights: number[]; stated: number; worn: number[]; shield: number; arcane: boolean } {
    const found = { weights: [] as number[], stated: 0, worn: [] as number[], shield: 0, arcane: false };
    for (const { system } of this.parent.items) {
      const data: unknown = system;
      if (data instanceof FocusModel) found.arcane ||= data.role === "spellpower";
      if (!(data instanceof GearModel)) continue;
      if (data.count !== null) found.stated += data.count * data.quantity;
      else if (data.weight) for (let unit = 0; unit < data.quantity; unit++) found.weights.push(data.weight);
      if (data instanceof ArmorModel && data.isActive) found.worn.push(data.reduction);
      if (data instanceof ShieldModel && data.isActive) found.shield = Math.max(found.shield, data.defense);
    }
    return found;
  }

  /** A bonus as labelled terms: what is stored, then each effect by its name. */
  bonusTerms(bonus: Bonus): Term[] {
    const stored = (this._source as { bonuses: Record<Bonus, number> }).bonuses[bonus];
    return [
      ...labelled(termsOf({ bonus: stored })),
      ...effectTerms(this.effectChanges, `system.bonuses.${bonus}`, stored),
    ];
  }

  damage(amount: number, { penetrating = false } = {}): Change[] {
    const { damage } = resolveDamage({ parts: [{ amount, penetrating }], reduction: this.reduction.value });
    return [this.adjust("health", -damage)];
  }
}

export class HeroModel extends AgeActorModel {
  /** Evoluções earned (C10). */
  declare evolutions: number;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), evolutions: whole(0, 999) };
  }

  get isHero(): boolean {
    return true;
  }
}

export class NpcModel extends AgeActorModel {
  declare extra: boolean;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), extra: flag() };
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
