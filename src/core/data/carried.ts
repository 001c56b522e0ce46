import { formatMoney } from "../belongings/coins.ts";
import { MONEY_MAX } from "../engine/belongings/coins.ts";
import { QUANTITY_MAX } from "../engine/belongings/stack.ts";
import type { Field } from "../forms/field.ts";
import { t } from "../text.ts";
import { flag, whole } from "./fields.ts";
import { ItemModel } from "./item.ts";

/** Gear, in any ruleset: what can be counted, bought, given and looted. */
export class CarriedModel extends ItemModel {
  declare quantity: number;
  /** Of one unit, in the smallest coin. */
  declare price: number;
  declare equipped: boolean;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      quantity: whole(0, QUANTITY_MAX, 1),
      price: whole(0, MONEY_MAX),
      equipped: flag(true),
    };
  }

  override get isActive(): boolean {
    return this.equipped && this.quantity > 0 && super.isActive;
  }

  override formField(path: string, field: Field): Field | null {
    return path === "price" ? { ...field, hint: t("Belongings.PriceHint", { sum: formatMoney(1) }) } : field;
  }
}

/** An item's data, if it is gear. */
export const carriedOf = (item: Item | null | undefined): CarriedModel | undefined =>
  item?.system instanceof CarriedModel ? item.system : undefined;
