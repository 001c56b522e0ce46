import { choice, flag, moment, whole } from "../../core/data/fields.ts";
import { ItemModel } from "../../core/data/item.ts";
import type { Field } from "../../core/forms/field.ts";
import { gameIcon } from "../../core/system.ts";
import { signed, t } from "../../core/text.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";
import { TRAUMAS, weeklyTestsDue, type Trauma } from "../rules/harm.ts";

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

/** H5–H7. */
export class TraumaModel extends ItemModel {
  declare kind: Trauma;
  /** When it began, on the world clock. Null for one added by hand, until the clock next moves. */
  declare since: number | null;
  /** The weekly tests made so far, and their tally. */
  declare weeks: number;
  declare successes: number;
  declare failures: number;
  /** It takes no more tests: a coma that killed, or an amnesia that became permanent. */
  declare permanent: boolean;

  static override icon = gameIcon("broken-skull");

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      ...super.defineSchema(),
      kind: choice(TRAUMAS, "Age.Trauma", "unconscious"),
      since: moment(),
      weeks: whole(0, 9999),
      successes: whole(0, 9999),
      failures: whole(0, 9999),
      permanent: flag(),
    };
  }

  /** The weekly test that it calls for, if any. */
  get test(): "coma" | "amnesia" | null {
    return !this.permanent && (this.kind === "coma" || this.kind === "amnesia") ? this.kind : null;
  }

  /** How many weekly tests are owed now. */
  get due(): number {
    if (!this.test || this.since === null) return 0;
    return weeklyTestsDue({ elapsed: game.time.worldTime - this.since, rolled: this.weeks });
  }

  override get tags(): string[] {
    const { test, successes, failures, permanent } = this;
    const kind = t(`Age.Trauma.${this.kind}`);
    return [
      ...(kind === this.parent.name ? [] : [kind]),
      ...(test ? [t(`Age.Week.${test}`, { successes, failures })] : []),
      ...(permanent ? [t("Field.age-trauma.permanent")] : []),
    ];
  }

  override formField(path: string, field: Field): Field | null {
    const weekly = this.kind === "coma" || this.kind === "amnesia";
    return path === "kind" || (weekly && path !== "since") ? field : null;
  }
}
