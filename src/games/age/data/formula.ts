import { flag, group, text, choice } from "#host/data/fields.ts";
import { Impossible } from "#engine/procedure.ts";
import { Refusal } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { DAMAGE_TYPES } from "#age/rules/damage-types.ts";
import { readFormula, type Part, type StoredPart } from "#age/rules/parts.ts";

export type { Part, StoredPart };

export const damageParts = (initial: StoredPart[]): foundry.data.fields.DataField.Any =>
  new foundry.data.fields.ArrayField(
    group({ formula: text("1d6"), penetrating: flag(), type: choice(DAMAGE_TYPES, "Age.DamageType", "physical") }),
    {
      initial: () => structuredClone(initial),
    },
  );

/** What `read` gives or, if it meets a bad formula, what `otherwise` makes of the refusal. */
function unlessBad<T>(read: () => T, otherwise: (refusal: Refusal) => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Impossible) return otherwise(new Refusal(error.key, error.slots));
    throw error;
  }
}

/** What `read` gives, or a refusal that says why a formula is none. */
export const checkedParts = (read: () => Part[]): Part[] =>
  unlessBad(read, (refusal) => {
    throw refusal;
  });

/** Why a text is no damage formula, or null if it is one. */
export const formulaProblem = (formula: unknown): string | null =>
  unlessBad<string | null>(
    () => readFormula(formula) && null,
    ({ message }) => message,
  );

function partText({ text, penetrating, type, name }: Part): string {
  const typed = type ? t("Age.Strike.Typed", { text, type: t(`Age.DamageType.${type}`) }) : text;
  return (penetrating ? t("Age.Strike.Penetrating", { text: typed }) : typed) + (name ? ` (${name})` : "");
}

/** "2d6+3 + 1d6 de fogo penetrante (Espada de Brasa)". */
export const partsText = (parts: readonly Part[]): string => parts.map(partText).join(" + ");

/** An item's damage or healing as a tag, which tells of a bad formula rather than break the sheet. */
export const partsTag = (read: () => Part[]): string =>
  unlessBad(
    () => partsText(read()),
    () => t("Age.Strike.BadFormula"),
  );
