import { choice, flag, optional, text, whole } from "#host/data/fields.ts";
import { ItemModel } from "#host/data/item.ts";
import { valueIn } from "#engine/json.ts";
import type { Part } from "#age/rules/parts.ts";
import { storedWords, isUseRule } from "#engine/powers/stored.ts";
import type { Field } from "#ui/forms/field.ts";
import { gameIcon, type Data } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { ATTRIBUTES } from "#age/rules/attributes.ts";
import { STUNT_CONDITIONS } from "#age/stunts/rules/buy.ts";
import { OLD_SPELL_FIELDS, spellFromOldFields, oldSpellOf, type OldSpell } from "#age/migration/rules/old-spell.ts";
import { heals, printedParts } from "#age/magic/rules/printed.ts";
import { ACTION_KINDS, type ActionKind } from "#age/rules/turns.ts";
import { focusChoice } from "./focus.ts";
import { damageParts, partsTag } from "./formula.ts";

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
  /** Format 1's fields, prepared from its first rule of use. */
  declare effect: OldSpell["effect"];
  declare parts: OldSpell["parts"];
  declare addMagic: boolean;
  declare perMana: string;
  declare resist: OldSpell["resist"];
  declare resisted: OldSpell["resisted"];
  declare condition: OldSpell["condition"];
  /** It lasts while the caster takes the action Manter each turn (M5). */
  declare upkeep: boolean;

  static override icon = gameIcon("magic-swirl");

  static override oldFields = OLD_SPELL_FIELDS;
  static override fromOldFields = spellFromOldFields;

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

  override prepareBaseData(): void {
    super.prepareBaseData();
    const stored: Data = Object.fromEntries(
      [...OLD_SPELL_FIELDS, "cost", "upkeep", "rules"].map((name) => [name, valueIn(this, name)]),
    );
    const current = { ...stored, ...spellFromOldFields(stored) };
    Object.assign(this, { rules: current.rules }, oldSpellOf(current));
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
