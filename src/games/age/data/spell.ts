import { choice, flag, optional, text, whole } from "#host/data/fields.ts";
import { ItemModel } from "#host/data/item.ts";
import type { Part } from "#age/rules/parts.ts";
import { storedWords, isUseRule } from "#engine/powers/stored.ts";
import type { Field } from "#ui/forms/field.ts";
import { gameIcon } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { spellRules } from "#age/migration/rules/format-1.ts";
import { heals, printedParts } from "#age/magic/rules/printed.ts";
import { ACTION_KINDS, type ActionKind } from "#engine/turn-actions.ts";
import { focusChoice } from "./focus.ts";
import { partsTag } from "./formula.ts";

export class SpellModel extends ItemModel {
  /** The NA to exceed (M1). */
  declare target: number;
  declare cost: number;
  /** The most PM that the caster may choose to spend, if more than the cost is allowed. */
  declare maxCost: number | null;
  declare action: ActionKind;
  declare focus: string;
  /** The maximum, in metres. */
  declare range: number | null;
  /** The casting total must also beat each target's Defesa (M1). */
  declare againstDefense: boolean;
  /** It lasts while the caster takes the action Manter each turn (M5). */
  declare upkeep: boolean;

  static override icon = gameIcon("magic-swirl");

  static override rulesFromFormat1 = spellRules;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      target: whole(1, 99, 11),
      cost: whole(0, 999, 1),
      maxCost: optional(1, 999),
      action: choice(ACTION_KINDS, "Age.ActionKind", "major"),
      focus: text(),
      range: optional(1, 9999),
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
    const [to] = storedWords(this.rules?.find(isUseRule), "to");
    return this.againstDefense || (to !== undefined && to.type !== "self");
  }

  /** With its damage or healing in a caster's hands, and what their armour adds to its cost. */
  tagsWith(parts: () => Part[], armor = 0): string[] {
    const cost = this.costLimit > this.cost ? `${this.cost + armor}–${this.costLimit + armor}` : this.cost + armor;
    const text = partsTag(parts);
    return [
      t("Age.Test.Against", { target: this.target }),
      `${cost} ${t("Age.Mana")}`,
      heals(this) ? t("Age.Spell.Heals", { text }) : text,
      this.range ? `${this.range} m` : "",
      this.upkeep ? t("Age.Upkeep.Title") : "",
    ].filter(Boolean);
  }

  override get tags(): string[] {
    return this.tagsWith(() => printedParts(this));
  }

  override formField(path: string, field: Field): Field | null {
    return path === "focus" ? focusChoice(this.parent, field) : field;
  }
}
