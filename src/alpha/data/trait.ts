import { choice, flag, group, text, whole } from "../../core/data/fields.ts";
import { ItemModel, itemsOf } from "../../core/data/item.ts";
import type { Field } from "../../core/forms/field.ts";
import { Refusal } from "../../core/notices.ts";
import { gameIcon } from "../../core/system.ts";
import { fold, signed, t } from "../../core/text.ts";
import { DAMAGE_TAGS, type DamageTag } from "../rules/characteristics.ts";
import type { PurchaseKind } from "../rules/points.ts";
import { ATTACK_MODES, LEVELLED_EFFECTS, TRAIT_EFFECTS, TYPED_EFFECTS, type Trait } from "../rules/traits.ts";

const { ArrayField } = foundry.data.fields;

/** The effects that read each of an effect's other fields. */
const READERS: Record<string, readonly string[]> = {
  "effects.level": LEVELLED_EFFECTS,
  "effects.damageTypes": TYPED_EFFECTS,
  "effects.mode": ["specialAttack"],
};

/** Purchases of extra PV or PM add up, and a character may know several special attacks. */
const REPEATED_EFFECTS: readonly string[] = ["extraPv", "extraPm", "specialAttack"];

/** C5: something bought with points. Its effects are data, so a renamed or home-made one works. */
export abstract class TraitModel extends ItemModel {
  /** In points. A disadvantage gives them back, whatever the sign. */
  declare cost: number;
  declare effects: (Required<Trait> & { damageTypes: DamageTag[] })[];
  /** Bought once for each ally, enemy or the like. */
  declare repeatable: boolean;

  static kind: PurchaseKind;
  static usualCost = 1;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      cost: whole(-99, 99, this.usualCost),
      effects: new ArrayField(
        group({
          effect: choice(TRAIT_EFFECTS, "Alpha.Effect", "none"),
          level: whole(1, 99, 1),
          mode: choice(ATTACK_MODES, "Alpha.AttackMode", "any"),
          damageTypes: new ArrayField(choice(DAMAGE_TAGS, "Alpha.DamageType", "cutting")),
        }),
      ),
      repeatable: flag(),
    };
  }

  /** What the point audit counts. */
  get purchases(): { kind: PurchaseKind; cost?: number }[] {
    return [{ kind: (this.constructor as typeof TraitModel).kind, cost: this.cost }];
  }

  protected get price(): number {
    return this.cost;
  }

  override get tags(): string[] {
    const details = this.effects.flatMap(({ effect, level, damageTypes }) => {
      if (READERS["effects.damageTypes"]?.includes(effect))
        return damageTypes.map((type) => t(`Alpha.DamageType.${type}`));
      return level > 1 && READERS["effects.level"]?.includes(effect) ? [t("Alpha.Level", { level })] : [];
    });
    return [t("Alpha.Cost", { cost: this.price < 0 ? signed(this.price) : this.price }), ...details];
  }

  /** What tells two purchases of one name apart. */
  protected get details(): string {
    return String(this.effects.flatMap(({ damageTypes }) => damageTypes).sort());
  }

  override objection(others: Item[]): Refusal | null {
    if (this.repeatable || this.effects.some(({ effect }) => REPEATED_EFFECTS.includes(effect))) return null;
    return this.twice(others.filter(({ system }) => system instanceof TraitModel && system.details === this.details));
  }

  override formField(path: string, field: Field): Field | null {
    const row = this.effects[Number(field.name.split(".")[2])];
    return row && READERS[path]?.includes(row.effect) === false ? null : field;
  }
}

export class AdvantageModel extends TraitModel {
  static override kind: PurchaseKind = "advantage";
  static override icon = gameIcon("upgrade");
}

export class DisadvantageModel extends TraitModel {
  static override kind: PurchaseKind = "disadvantage";
  static override usualCost = -1;
  static override icon = gameIcon("armor-downgrade");

  protected override get price(): number {
    return -Math.abs(this.cost);
  }
}

export class UniqueModel extends TraitModel {
  static override kind: PurchaseKind = "unique";
  static override usualCost = 0;
  static override icon = gameIcon("dna2");

  override objection(others: Item[]): Refusal | null {
    const held = others.find(({ system }) => system instanceof UniqueModel);
    return held ? new Refusal("Alpha.SecondUnique", { name: held.name }) : null;
  }

  override formField(path: string, field: Field): Field | null {
    return path === "repeatable" ? null : super.formField(path, field);
  }
}

/** A whole skill or, if it lists specialisations, only those: three to a point, in place of its cost. */
export class SkillModel extends TraitModel {
  declare specialisations: { name: string }[];

  static override kind: PurchaseKind = "skill";
  static override usualCost = 2;
  static override icon = gameIcon("skills");

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), specialisations: new ArrayField(group({ name: text() })) };
  }

  /** What it trains: its specialisations, or else itself. */
  get names(): string[] {
    const names = this.specialisations.flatMap(({ name }) => name.trim() || []);
    return names.length ? names : [this.parent.name.trim()];
  }

  protected override get details(): string {
    return String(this.names.map(fold).sort());
  }

  override get purchases(): TraitModel["purchases"] {
    return this.specialisations.length ? this.specialisations.map(() => ({ kind: "specialisation" })) : super.purchases;
  }

  override get tags(): string[] {
    return this.specialisations.length ? this.specialisations.flatMap(({ name }) => name || []) : super.tags;
  }

  override formField(path: string, field: Field): Field | null {
    return path === "repeatable" || (path === "cost" && this.specialisations.length)
      ? null
      : super.formField(path, field);
  }
}

/** What an actor is trained in: each whole skill, and each specialisation. */
export const skillNames = (actor: Actor): string[] => itemsOf(actor, SkillModel).flatMap(({ names }) => names);

/** The actor's own spelling of a skill, whatever its case and accents; "" if untrained. */
export const trainingIn = (actor: Actor, skill: string): string =>
  skillNames(actor).find((name) => fold(name) === fold(skill)) ?? "";

/** K8: the name of an actor's strongest Ataque Especial for F or PdF. Of "Ataque Especial: X", it is X. */
export function specialName(actor: Actor, ranged: boolean): string {
  const levelOf = ({ effects }: TraitModel): number =>
    Math.max(
      0,
      ...effects.map(({ effect, mode, level }) =>
        effect === "specialAttack" && mode !== (ranged ? "melee" : "ranged") ? level : 0,
      ),
    );
  const [best] = itemsOf(actor, TraitModel)
    .filter(levelOf)
    .sort((a, b) => levelOf(b) - levelOf(a));
  return best?.parent.name.replace(/^[^:]*:\s*(?=\S)/, "") ?? "";
}
