import { choice, whole } from "#host/data/fields.ts";
import { ItemModel } from "#host/data/item.ts";
import { gameIcon } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { type StuntCondition } from "#age/stunts/rules/buy.ts";
import { stuntRulesOf } from "#age/migration/rules/format-1.ts";
import { stuntRules } from "#age/stunts/rules/stunt-rules.ts";
import { STUNT_KINDS, type StuntEffect, type StuntKind } from "#age/stunts/rules/purse.ts";

/** What a stunt does in a few words, or "" if that is left to the table. */
export const effectText = ({ type, amount, condition }: StuntEffect): string =>
  type === "none" ? "" : t(`Age.Stunt.Does.${type}`, { amount, condition: t(`Status.${condition as StuntCondition}`) });

/** K11: what it does is data, so a renamed or home-made stunt works. */
export class StuntModel extends ItemModel {
  declare cost: number;
  declare kind: StuntKind;
  /** How many times a roll; 0 is any number. */
  declare limit: number;

  static override icon = gameIcon("star-swirl");

  static override rulesFromFormat1 = stuntRulesOf;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      cost: whole(1, 20, 1),
      kind: choice(STUNT_KINDS, "Age.StuntKind", "combat"),
      limit: whole(0, 20, 1),
    };
  }

  override get tags(): string[] {
    const cost = t("Age.Test.Points", { points: this.cost });
    return [cost, t(`Age.StuntKind.${this.kind}`), effectText(stuntRules(this.rules).effect)].filter(Boolean);
  }
}
