import { MONEY_MAX } from "#engine/belongings/coins.ts";
import { QUANTITY_MAX } from "#engine/belongings/stack.ts";
import { gameIcon } from "#engine/system.ts";
import { PreparedModel } from "#features/prepared/kind.ts";
import { flag, group, optional, text, whole } from "#host/data/fields.ts";
import { plural } from "#host/text.ts";

export const AWARD_MAX = 99;
/** With one hero, as many as a forecast takes. */
export const COUNT_MAX = 99;
const PIXELS_MAX = 999_999;

/** A point on a scene, in pixels, or blanks. */
export interface Spot {
  x: number | null;
  y: number | null;
}

/** So many of an actor or an item. Its name is kept for when the document is gone. */
export interface Row {
  uuid: string;
  name: string;
  count: number;
  at?: Spot;
}

type DataField = foundry.data.fields.DataField.Any;

const spot = (): DataField => group({ x: optional(0, PIXELS_MAX), y: optional(0, PIXELS_MAX) });

const rows = (most: number, more = {}): DataField =>
  new foundry.data.fields.ArrayField(group({ uuid: text(), name: text(), count: whole(1, most, 1), ...more }));

/** A fight that the narrator has prepared. The party is no part of it. */
export class EncounterModel extends PreparedModel {
  declare foes: Row[];
  declare allies: Row[];
  declare dark: boolean;
  declare underwater: boolean;
  declare treasure: Row[];
  declare money: number;
  /** For each hero, in the game's own unit. */
  declare award: number;
  /** `scene` is a UUID, or blank for whichever is in view. */
  declare place: { scene: string; foes: Spot; party: Spot };

  static override icon = gameIcon("crossed-swords");

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      foes: rows(COUNT_MAX, { at: spot() }),
      allies: rows(COUNT_MAX, { at: spot() }),
      dark: flag(),
      underwater: flag(),
      treasure: rows(QUANTITY_MAX),
      money: whole(0, MONEY_MAX),
      award: whole(0, AWARD_MAX),
      place: group({ scene: text(), foes: spot(), party: spot() }),
    };
  }

  override get tags(): string[] {
    return (["foes", "allies"] as const).flatMap((side) => {
      const total = this[side].reduce((sum, { count }) => sum + count, 0);
      return total ? plural(`Encounter.Count.${side}`, total) : [];
    });
  }
}

export function encounterData({ system }: Item): EncounterModel {
  if (system instanceof EncounterModel) return system;
  throw new Error("This item is no encounter");
}
