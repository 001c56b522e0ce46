import { choice, whole } from "../../core/data/fields.ts";
import { ItemModel } from "../../core/data/item.ts";
import { gameIcon } from "../../core/system.ts";
import { signed, t } from "../../core/text.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";
import { TRAUMAS, type Trauma } from "../rules/harm.ts";

/** The kinds of test that a wound can hinder. */
export const WOUND_SCOPES = [...ATTRIBUTES, "attack", "casting", "all"] as const;

/** H4. */
export class WoundModel extends ItemModel {
  declare scope: (typeof WOUND_SCOPES)[number];
  declare penalty: number;

  static override icon = gameIcon("bleeding-wound");

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      scope: choice(WOUND_SCOPES, "Age.Attribute", "strength"),
      penalty: whole(1, 10, 1),
    };
  }

  override get tags(): string[] {
    return [`${t(`Age.Attribute.${this.scope}`)} ${signed(-this.penalty)}`];
  }
}

/** H5. */
export class TraumaModel extends ItemModel {
  declare kind: Trauma;

  static override icon = gameIcon("broken-skull");

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), kind: choice(TRAUMAS, "Age.Trauma", "unconscious") };
  }
}
