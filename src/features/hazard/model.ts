import { readHazardRules, testsOf, type Hazard } from "#engine/hazard/hazard.ts";
import type { Word } from "#engine/powers/rule.ts";
import { gameIcon } from "#engine/system.ts";
import { text } from "#host/data/fields.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import type { Field } from "#ui/forms/field.ts";
import { PreparedModel } from "#features/prepared/kind.ts";
import { tableOf, type HazardTable } from "./table.ts";

export type TestPath = "notice" | "disarm";

/** The control for one field of a test. */
export type FieldMaker = (name: string, label: TextKey, extra?: Partial<Field>) => Field;

/** A trap, a fall, a poisoned well. Each game adds `notice` and `disarm`, in its own terms. */
export abstract class HazardModel extends PreparedModel {
  /** What players read once they know of it. */
  declare sign: string;

  static override icon = gameIcon("wolf-trap");
  static override holdsRules = true;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), sign: text() };
  }

  /** Null if it has no such test. */
  abstract testAt(path: TestPath): Word | null;

  abstract fieldsAt(path: TestPath, field: FieldMaker): Field[];

  get table(): HazardTable {
    return tableOf(rulesetOf(this.parent)?.id);
  }

  /** As it is played. How hard it is to notice is always a secret. */
  get hazard(): Hazard {
    const { name, img } = this.parent;
    const notice = this.testAt("notice");
    return {
      name,
      img: img ?? undefined,
      notice: notice && { ...notice, hidden: true },
      disarm: this.testAt("disarm"),
      rules: readHazardRules(this.table.rules.game, this.rules),
    };
  }

  override get tags(): string[] {
    return [...new Set(testsOf(this.hazard).map(({ purpose }) => t(`Hazard.Test.${purpose}`)))];
  }
}

export function hazardData({ system, type }: Item): HazardModel {
  const data: unknown = system;
  if (!(data instanceof HazardModel)) throw new Error(`${type} is no hazard`);
  return data;
}
