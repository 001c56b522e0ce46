import { choice, group, optional, flag, whole } from "#host/data/fields.ts";
import { ItemModel } from "#host/data/item.ts";
import { isUseRule, storedWords } from "#engine/powers/stored.ts";
import type { Field } from "#ui/forms/field.ts";
import { wordText } from "#features/powers/sentence.ts";
import { gameIcon, type Data } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { DAMAGE_TAGS } from "#alpha/rules/characteristics.ts";
import { spellFromOldFields, oldSpellOf } from "#alpha/migration/rules/old-fields.ts";
import { SCHOOLS, SPELL_EFFECTS, type School, type OldSpell } from "#alpha/rules/spell.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

/** C5: a spell. What it does is in its rules. */
export class SpellModel extends ItemModel {
  declare schools: School[];
  /** Format 1's fields, prepared from its first rule of use if it has one. */
  declare cost: OldSpell["cost"];
  declare effect: OldSpell["effect"];
  declare attack: OldSpell["attack"];
  declare healing: OldSpell["healing"];

  static override icon = gameIcon("fire-spell-cast");
  static override oldFields = ["effect", "attack", "healing"];
  static override fromOldFields = spellFromOldFields;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      cost: whole(0, 999, 1),
      schools: new foundry.data.fields.ArrayField(choice(SCHOOLS, "Alpha.School", "white")),
      effect: choice(SPELL_EFFECTS, "Alpha.SpellEffect", "none"),
      attack: group({
        power: optional(0, 99),
        bonus: whole(-99, 99),
        damageType: choice(DAMAGE_TAGS, "Alpha.DamageType", "magic"),
      }),
      healing: group({ dice: whole(0, 99, 1), bonus: whole(0, 999), revives: flag() }),
    };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const { cost, effect, attack, healing, rules } = this;
    const stored = { cost, effect, attack, healing, rules };
    const current = { ...stored, ...spellFromOldFields(stored) };
    Object.assign(this, { rules: current.rules }, oldSpellOf(current));
  }

  private get useRules(): Data[] {
    return this.rules?.filter(isUseRule) ?? [];
  }

  override get tags(): string[] {
    const { schools, useRules } = this;
    const prices = storedWords(useRules[0], "cost").map((word) => wordText(VOCABULARY, "cost", word));
    const names =
      schools.length < SCHOOLS.length ? schools.map((school) => t(`Alpha.School.${school}`)) : [t("Alpha.AnySchool")];
    return [...(useRules.length ? prices : [`${this.cost} ${t("Alpha.Mana")}`]), ...names];
  }

  override formField(path: string, field: Field): Field | null {
    return path === "cost" && this.useRules.length ? null : field;
  }
}
