import { CarriedModel } from "#host/data/carried.ts";
import { decimal, optional, whole } from "#host/data/fields.ts";
import { gameIcon } from "#engine/system.ts";
import { formatNumber, signed, t } from "#host/text.ts";

export { QUANTITY_MAX } from "#engine/belongings/stack.ts";

/** Anything carried (C7). */
export class GearModel extends CarriedModel {
  /** Of one unit, in kg. */
  declare weight: number;
  /** How many significant items one unit counts as, when it does not go by weight. */
  declare count: number | null;

  static override icon = gameIcon("knapsack");

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      weight: decimal(0, 9999),
      count: optional(0, 99),
    };
  }

  override get tags(): string[] {
    const { weight, count } = this;
    return [
      ...(weight ? [`${formatNumber(weight)} kg`] : []),
      ...(count === null ? [] : [t("Age.Gear.Counts", { count })]),
    ];
  }
}

/** A potion, a poison or a bomb. Its rules take one unit when they are used. */
export class ConsumableModel extends GearModel {
  static override icon = gameIcon("round-potion");
}

export class ArmorModel extends GearModel {
  declare reduction: number;

  static override icon = gameIcon("breastplate");
  /** Being handed one is not putting it on. */
  static override onReachingHero = { equipped: false };

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { reduction: whole(0, 99, 1), ...super.defineSchema() };
  }

  override get tags(): string[] {
    return [`${t("Age.Reduction")} ${this.reduction}`, ...super.tags];
  }
}

export class ShieldModel extends GearModel {
  declare defense: number;

  static override icon = gameIcon("round-shield");
  /** Being handed one is not putting it on. */
  static override onReachingHero = { equipped: false };

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { defense: whole(0, 99, 1), ...super.defineSchema() };
  }

  override get tags(): string[] {
    return [`${t("Age.Defense")} ${signed(this.defense)}`, ...super.tags];
  }
}
