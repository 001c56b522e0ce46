import { choice, flag, group, optional, text } from "#host/data/fields.ts";
import type { Field } from "#ui/forms/field.ts";
import { Refusal } from "#host/notices.ts";
import { gameIcon } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { ATTACK_ATTRIBUTES } from "#age/attack/rules/hit.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";
import { attributesOf, weaponParts } from "#age/attack/rules/weapon.ts";
import { focusChoice } from "./focus.ts";
import { damageParts, formulaProblem, partsTag, type Part, type StoredPart } from "./formula.ts";
import { GearModel } from "./gear.ts";

/** Thrown weapons, crossbows and nets are ranged, and differ only under water (K10). */
export const WEAPON_KINDS = ["melee", "ranged", "thrown", "crossbow", "net"] as const;

export class WeaponModel extends GearModel {
  declare kind: (typeof WEAPON_KINDS)[number];
  /** "auto" is FOR in melee and DES at range (K4, K5). */
  declare attackAttribute: "auto" | (typeof ATTACK_ATTRIBUTES)[number];
  declare damageAttribute: "auto" | "none" | Attribute;
  /** A focus's reference. */
  declare focus: string;
  /** A printed attack total, which stands for attribute and focus. */
  declare attack: number | null;
  declare parts: StoredPart[];
  /** In metres. A single range is the maximum (K7). */
  declare range: { normal: number | null; maximum: number | null };
  declare piercing: boolean;
  declare nonLethal: boolean;
  /** Fists, fangs or claws. */
  declare natural: boolean;

  static override icon = gameIcon("broadsword");
  /** A printed attack total was its last wielder's. */
  static override onReachingHero = { attack: null };

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      kind: choice(WEAPON_KINDS, "Age.WeaponKind", "melee"),
      attackAttribute: choice(["auto", ...ATTACK_ATTRIBUTES], "Age.Attribute", "auto"),
      damageAttribute: choice(["auto", "none", ...ATTRIBUTES], "Age.Attribute", "auto"),
      focus: text(),
      attack: optional(-99, 99),
      parts: damageParts([{ formula: "1d6", penetrating: false }]),
      range: group({ normal: optional(1, 9999), maximum: optional(1, 9999) }),
      piercing: flag(),
      nonLethal: flag(),
      natural: flag(),
      ...super.defineSchema(),
    };
  }

  get isRanged(): boolean {
    return this.kind !== "melee";
  }

  /** The attributes that it attacks and deals damage with (K4, K5). */
  get attributes(): ReturnType<typeof attributesOf> {
    return attributesOf(this);
  }

  /** Its damage, with what the wielder adds. */
  damage(bonus = 0): Part[] {
    return weaponParts(this, bonus);
  }

  /** "20/40 m", or "" if it has no range. */
  get reach(): string {
    const ranges = this.isRanged ? [this.range.normal, this.range.maximum].filter(Boolean) : [];
    return ranges.length ? `${ranges.join("/")} m` : "";
  }

  /** What matters in a fight, besides damage. */
  get traits(): string[] {
    return [this.reach, this.nonLethal ? t("Age.Attack.NonLethal") : ""].filter(Boolean);
  }

  override get isBodily(): boolean {
    return this.natural;
  }

  override get listsFirst(): boolean {
    return true;
  }

  override get tags(): string[] {
    return [partsTag(() => this.damage()), ...this.traits, ...super.tags].filter(Boolean);
  }

  override formField(path: string, field: Field): Field | null {
    if (path.startsWith("range.") && !this.isRanged) return null;
    return path === "focus" ? focusChoice(this.parent, field) : super.formField(path, field);
  }

  /** K7. */
  override objection(): Refusal | null {
    const { normal, maximum } = this.range;
    const reversed = this.isRanged && normal && maximum && normal > maximum;
    return reversed ? new Refusal("Age.RangeReversed", { normal, maximum }) : null;
  }

  override problemWith(path: string, value: unknown): string | null {
    return path === "parts.formula" ? formulaProblem(value) : null;
  }
}
