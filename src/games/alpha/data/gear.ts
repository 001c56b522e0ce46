import { CarriedModel } from "#host/data/carried.ts";
import { gameIcon } from "#engine/system.ts";

/** Equipment weighs nothing in 3D&T, and does only what its rules say. */
export class GearModel extends CarriedModel {
  static override icon = gameIcon("knapsack");
}

/** A potion or a scroll. Its rules take one unit when they are used. */
export class ConsumableModel extends GearModel {
  static override icon = gameIcon("round-potion");
}

export class MagicItemModel extends GearModel {
  static override icon = gameIcon("diamond-ring");
}
