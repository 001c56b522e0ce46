import { choice, whole } from "#host/data/fields.ts";
import { ItemModel } from "#host/data/item.ts";
import { isUseRule, storedWords } from "#engine/powers/stored.ts";
import type { Field } from "#ui/forms/field.ts";
import { wordText } from "#features/powers/sentence.ts";
import { gameIcon, type Data } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { spellRules, spellRulesFromRemains } from "#alpha/migration/rules/format-1.ts";
import { SCHOOLS, type School } from "#alpha/rules/spell.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

/** C5: a spell. What it does is in its rules. */
export class SpellModel extends ItemModel {
  declare schools: School[];
  /** In PM. It counts only while the spell has no rule of use. */
  declare cost: number;

  static override icon = gameIcon("fire-spell-cast");
  static override rulesFromFormat1 = spellRules;
  static override rulesFromRemains = spellRulesFromRemains;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      cost: whole(0, 999, 1),
      schools: new foundry.data.fields.ArrayField(choice(SCHOOLS, "Alpha.School", "white")),
    };
  }

  private get useRules(): Data[] {
    return this.rules?.filter(isUseRule) ?? [];
  }

  /** D5: whether its healing reaches the dead. */
  get revives(): boolean {
    return storedWords(this.useRules[0], "do").some(({ type, source }) => type === "heal" && source === "resurrection");
  }

  override get tags(): string[] {
    const { schools, useRules } = this;
    const prices = storedWords(useRules[0], "cost").map((word) => wordText(VOCABULARY, "cost", word));
    const names =
      schools.length < SCHOOLS.length ? schools.map((school) => t(`Alpha.School.${school}`)) : [t("Alpha.AnySchool")];
    return [...(useRules.length ? prices : [`${this.cost} ${t("Alpha.Mana")}`]), ...names];
  }

  override get idleFields(): string[] {
    return this.useRules.length ? ["cost"] : [];
  }

  override formField(path: string, field: Field): Field | null {
    return this.idleFields.includes(path) ? null : field;
  }
}
