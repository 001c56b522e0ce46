import { formatMoney } from "#host/coins.ts";
import { MONEY_MAX } from "#engine/belongings/coins.ts";
import { LENT_BY } from "#engine/belongings/loan.ts";
import { editSource, flagOf } from "#host/foundry/documents.ts";
import { QUANTITY_MAX } from "#engine/belongings/stack.ts";
import type { Field } from "./form-field.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { flag, whole } from "./fields.ts";
import { ItemModel, itemsOf } from "./item.ts";

/** Gear, in any ruleset: what can be counted, bought, given and looted. */
export class CarriedModel extends ItemModel {
  declare quantity: number;
  /** Of one unit, in the smallest coin. */
  declare price: number;
  declare equipped: boolean;

  /** What changes in it as it is handed to a hero. */
  static onReachingHero: Data = {};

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

  /** Whether it is part of its owner, as claws are, and so no loot. */
  get isBodily(): boolean {
    return false;
  }

  /** The contact who lent it, or "" if it is its holder's own. */
  get lender(): string {
    return String(flagOf(this.parent, LENT_BY) ?? "");
  }

  /** A copy in the world or a compendium is nobody's loan, or whatever was bought from it would be one too. */
  protected override async _preCreate(...args: Parameters<ItemModel["_preCreate"]>): Promise<boolean | void> {
    if (this.lender && !this.parent.parent) editSource(this.parent, { [`flags.${SYSTEM_ID}.${LENT_BY}`]: "" });
    return super._preCreate(...args);
  }

  override formField(path: string, field: Field): Field | null {
    if (path === "price" && this.lender) return null;
    return path === "price" ? { ...field, hint: formatMoney(this.price) } : field;
  }
}

/** An item's data, if it is gear. */
export const carriedOf = (item: Item | null | undefined): CarriedModel | undefined =>
  item?.system instanceof CarriedModel ? item.system : undefined;

/** An actor's gear, in the sheet's order. */
export const gearOf = (actor: Actor): CarriedModel[] => itemsOf(actor, CarriedModel);
