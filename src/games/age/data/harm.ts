import { choice, decimal, flag, group, moment, stampFields, whole } from "#host/data/fields.ts";
import { ItemModel } from "#host/data/item.ts";
import type { Field } from "#ui/forms/field.ts";
import { gameIcon } from "#engine/system.ts";
import { signed, t } from "#host/text.ts";
import { TRAUMAS, type Trauma } from "#age/rules/harm.ts";
import type { TraumaSystem } from "#age/character/rules/items.ts";
import { WOUND_SCOPES, weeklyTestOf, type WoundScope } from "#age/harm/rules/wounds.ts";

/** H4. */
export class WoundModel extends ItemModel {
  declare scope: WoundScope;
  declare penalty: number;

  static override icon = gameIcon("bleeding-wound");
  static override holdsRules = false;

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

/** H5–H7. */
export class TraumaModel extends ItemModel implements TraumaSystem {
  declare kind: Trauma;
  declare elapsed: TraumaSystem["elapsed"];
  declare weeks: number;
  declare successes: number;
  declare failures: number;
  declare permanent: boolean;

  static override icon = gameIcon("broken-skull");
  static override holdsRules = false;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      kind: choice(TRAUMAS, "Age.Trauma", "unconscious"),
      elapsed: group({ ...stampFields(), seconds: decimal(0, Number.MAX_SAFE_INTEGER) }),
      // Format 1's moment, which the migration turns into `elapsed`.
      since: moment(),
      weeks: whole(0, 9999),
      successes: whole(0, 9999),
      failures: whole(0, 9999),
      permanent: flag(),
    };
  }

  override get tags(): string[] {
    const { successes, failures, permanent } = this;
    const test = weeklyTestOf(this);
    const kind = t(`Age.Trauma.${this.kind}`);
    return [
      ...(kind === this.parent.name ? [] : [kind]),
      ...(test ? [t(`Age.Week.${test}`, { successes, failures })] : []),
      ...(permanent ? [t("Field.age-trauma.permanent")] : []),
    ];
  }

  override formField(path: string, field: Field): Field | null {
    const weekly = this.kind === "coma" || this.kind === "amnesia";
    return path === "kind" || (weekly && path !== "since" && !path.startsWith("elapsed")) ? field : null;
  }
}
