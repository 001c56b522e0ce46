import { flag, group, text } from "../../core/data/fields.ts";
import { Refusal } from "../../core/notices.ts";
import { t } from "../../core/text.ts";
import { FORMULA_LIMITS, parseFormula, type Formula } from "../rules/formula.ts";

/** One part of a weapon's or spell's damage (K5, M3). */
export interface StoredPart {
  formula: string;
  penetrating: boolean;
}

export const damageParts = (initial: StoredPart[]): foundry.data.fields.DataField.Any =>
  new foundry.data.fields.ArrayField(group({ formula: text("1d6"), penetrating: flag() }), {
    initial: () => structuredClone(initial),
  });

/** A part that is ready to roll. */
export type Part = Formula & { penetrating: boolean; text: string };

/** A formula's dice and bonus, or a refusal that says why it is none. A macro may have stored anything. */
export function readFormula(formula: unknown): Formula {
  const parsed = parseFormula(String(formula));
  if (parsed.ok) return { dice: parsed.dice, bonus: parsed.bonus };
  const reason = t(`Age.Formula.${parsed.code}`, FORMULA_LIMITS);
  throw new Refusal("Age.Formula.Refused", { formula: String(formula).slice(0, 40), reason });
}

export const readParts = (parts: StoredPart[]): Omit<Part, "text">[] =>
  parts.map(({ formula, penetrating }) => ({ ...readFormula(formula), penetrating }));

/** What `read` gives or, if it refuses a formula, what `otherwise` makes of the reason. */
function unlessRefused<T>(read: () => T, otherwise: (reason: string) => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return otherwise(error.message);
    throw error;
  }
}

/** Why a text is no damage formula, or null if it is one. */
export const formulaProblem = (formula: unknown): string | null =>
  unlessRefused<string | null>(() => readFormula(formula) && null, String);

/** "2d6+3 + 1d6 penetrante". */
export const partsText = (parts: Part[]): string =>
  parts.map(({ text, penetrating }) => (penetrating ? t("Age.Strike.Penetrating", { text }) : text)).join(" + ");

/** An item's damage or healing as a tag, which tells of a bad formula rather than break the sheet. */
export const partsTag = (read: () => Part[]): string =>
  unlessRefused(
    () => partsText(read()),
    () => t("Age.Strike.BadFormula"),
  );
