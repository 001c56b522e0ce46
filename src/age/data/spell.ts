import { choice, flag, optional, text, whole } from "../../core/data/fields.ts";
import { ItemModel } from "../../core/data/item.ts";
import type { Field } from "../../core/forms/field.ts";
import { gameIcon } from "../../core/system.ts";
import { t } from "../../core/text.ts";
import { ATTRIBUTES, type Attribute } from "../rules/attributes.ts";
import { STUNT_CONDITIONS } from "../rules/buying.ts";
import { spellParts } from "../rules/spell.ts";
import { ACTION_KINDS, type ActionKind } from "../rules/turns.ts";
import { focusChoice } from "./focus.ts";
import { damageParts, formulaProblem, partsTag, type StoredPart } from "./formula.ts";

export class SpellModel extends ItemModel {
  /** The NA to exceed (M1). */
  declare target: number;
  declare cost: number;
  /** The most PM that the caster may choose to spend, if more than the cost is allowed. */
  declare maxCost: number | null;
  /** Added to the damage or healing for each PM above the cost. */
  declare perMana: string;
  declare action: ActionKind;
  declare focus: string;
  /** The maximum, in metres. */
  declare range: number | null;
  /** What `parts` are rolled for. */
  declare effect: "none" | "damage" | "healing";
  declare parts: StoredPart[];
  declare addMagic: boolean;
  /** The casting total must also beat each target's Defesa (M1). */
  declare againstDefense: boolean;
  /** The attribute with which targets resist (M4), and how much of the damage they take if they do. */
  declare resist: "none" | Attribute;
  declare resisted: "none" | "half" | "all";
  /** Set on the targets that do not resist. */
  declare condition: (typeof STUNT_CONDITIONS)[number];
  /** It lasts while the caster takes the action Manter each turn (M5). */
  declare upkeep: boolean;

  static override icon = gameIcon("magic-swirl");

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      target: whole(1, 99, 11),
      cost: whole(0, 999, 1),
      maxCost: optional(1, 999),
      perMana: text(),
      action: choice(ACTION_KINDS, "Age.ActionKind", "major"),
      focus: text(),
      range: optional(1, 9999),
      effect: choice(["none", "damage", "healing"], "Age.SpellEffect", "none"),
      parts: damageParts([]),
      resist: choice(["none", ...ATTRIBUTES], "Age.Attribute", "none"),
      resisted: choice(["none", "half", "all"], "Age.Resisted", "half"),
      condition: choice(STUNT_CONDITIONS, "Status", "none"),
      addMagic: flag(),
      againstDefense: flag(),
      upkeep: flag(),
    };
  }

  /** The most PM that the caster may choose, before armour. */
  get costLimit(): number {
    return Math.max(this.cost, this.maxCost ?? 0);
  }

  /** Whether it does something to targets that a card can apply. */
  get isAimed(): boolean {
    return this.effect !== "none" || this.condition !== "none" || this.resist !== "none" || this.againstDefense;
  }

  /** With what a caster adds to its damage or healing, and what their armour adds to its cost. */
  tagsWith(bonus: number, armor = 0): string[] {
    const cost = this.costLimit > this.cost ? `${this.cost + armor}–${this.costLimit + armor}` : this.cost + armor;
    const text = partsTag(() => spellParts(this, bonus));
    return [
      t("Age.Test.Against", { target: this.target }),
      `${cost} ${t("Age.Mana")}`,
      this.effect === "healing" ? t("Age.Spell.Heals", { text }) : text,
      this.range ? `${this.range} m` : "",
      this.upkeep ? t("Age.Upkeep.Title") : "",
    ].filter(Boolean);
  }

  override get tags(): string[] {
    return this.tagsWith(0);
  }

  override formField(path: string, field: Field): Field | null {
    if ((path === "resisted" && this.resist === "none") || (path === "perMana" && this.maxCost === null)) return null;
    return path === "focus" ? focusChoice(this.parent, field) : field;
  }

  override problemWith(path: string, value: unknown): string | null {
    return path === "parts.formula" || (path === "perMana" && value) ? formulaProblem(value) : null;
  }
}
