import { ItemModel } from "#host/data/item.ts";
import { changesOf } from "#host/foundry/effects.ts";
import type { Refusal } from "#host/notices.ts";
import { gameIcon } from "#engine/system.ts";
import { isTextKey, signed, t } from "#host/text.ts";

/** The text key that names what an effect's key changes. */
const labelOf = (key: string): string =>
  key.replace(/^system\.(?:attributes\.(\w+)\.value|(?:bonuses\.)?(\w+)(?:\.value|\.max)?)$/, (_, attribute, other) =>
    attribute ? `Age.Attribute.${attribute}` : `Age.Boost.${other}`,
  );

/** A talent is its text and its effects (C10). */
export class TalentModel extends ItemModel {
  static override icon = gameIcon("laurels");

  override objection(others: Item[]): Refusal | null {
    return this.twice(others);
  }

  /** What its effects add, such as "Defesa +1". */
  override get tags(): string[] {
    return this.parent.effects
      .filter(({ disabled }) => !disabled)
      .flatMap(changesOf)
      .flatMap(({ key, kind, value }) => {
        const label = labelOf(key);
        return kind === "add" && isTextKey(label) ? `${t(label)} ${signed(value)}` : [];
      });
  }
}
