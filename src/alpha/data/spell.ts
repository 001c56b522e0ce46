import { choice, flag, group, optional, whole } from "../../core/data/fields.ts";
import { ItemModel } from "../../core/data/item.ts";
import type { Field } from "../../core/forms/field.ts";
import { gameIcon } from "../../core/system.ts";
import { signed, t } from "../../core/text.ts";
import { DAMAGE_TAGS } from "../rules/characteristics.ts";
import { SPELL_EFFECTS, type SpellSystem } from "../rules/spell.ts";
import { shortName } from "../terms.ts";

/** C5: a cost in PM, with an optional attack or healing. */
export class SpellModel extends ItemModel {
  declare cost: SpellSystem["cost"];
  declare effect: SpellSystem["effect"];
  declare attack: SpellSystem["attack"];
  declare healing: SpellSystem["healing"];

  static override icon = gameIcon("fire-spell-cast");

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      cost: whole(0, 999, 1),
      effect: choice(SPELL_EFFECTS, "Alpha.SpellEffect", "none"),
      attack: group({
        power: optional(0, 99),
        bonus: whole(-99, 99),
        damageType: choice(DAMAGE_TAGS, "Alpha.DamageType", "magic"),
      }),
      healing: group({ dice: whole(0, 99, 1), bonus: whole(0, 999), revives: flag() }),
    };
  }

  /** The healing as players write it: "1d+1". */
  get healingFormula(): string {
    const { dice, bonus } = this.healing;
    return dice ? `${dice}d${bonus ? signed(bonus) : ""}` : String(bonus);
  }

  override get tags(): string[] {
    const { power, bonus, damageType } = this.attack;
    const does = {
      none: [],
      attack: [
        `${shortName("PdF")}${power ?? ""}${bonus ? ` ${signed(bonus)}` : ""}`,
        t(`Alpha.DamageType.${damageType}`),
      ],
      healing: [t("Alpha.Power.Heals", { formula: this.healingFormula })],
    };
    return [`${this.cost} ${t("Alpha.Mana")}`, ...does[this.effect]];
  }

  override formField(path: string, field: Field): Field | null {
    return path.includes(".") && !path.startsWith(this.effect) ? null : field;
  }
}
