/** Printed numbers are totals, so each is checked on an unsaved actor, with its items and effects counted once. */
import { valueAt } from "#host/foundry/documents.ts";
import { clamp } from "#engine/system.ts";
import { t } from "#host/text.ts";
import type { ActorData, Doubt } from "./game.ts";

/** An actor that is prepared but not saved. The cast: the League's types know only sub-types declared to them. */
export const tryOut = (data: ActorData): Actor =>
  new foundry.documents.Actor.implementation(structuredClone(data) as never);

export interface Total {
  /** Its key among the corrections. */
  field: string;
  label: string;
  printed: number | null | undefined;
  /** Under `system`: where the prepared actor has it, and where it is typed over. */
  shown: string;
  stored: string;
  min: number;
  max: number;
}

export const poolTotal = (pool: string, min: number, max: number): Pick<Total, "shown" | "stored" | "min" | "max"> => ({
  shown: `${pool}.max`,
  stored: `${pool}.override`,
  min,
  max,
});

const fits = ({ printed, min, max }: Total): boolean => typeof printed === "number" && printed >= min && printed <= max;

/** The printed numbers that a sheet cannot hold. */
export const outOfBounds = (totals: Total[]): Doubt[] =>
  totals
    .filter((total) => typeof total.printed === "number" && !fits(total))
    .map(({ field, min, max }) => ({ code: "invalid", field, options: [min, max] }));

/** Makes the actor show each printed total. One that the rules already give stays automatic. Says what it did. */
export function keepTotals(data: ActorData, totals: Total[]): string[] {
  const valuesOf = (list: Total[]): number[] => {
    const { system } = tryOut(data);
    return list.map(({ shown }) => Number(valueAt(system, shown)));
  };
  const store = ({ stored, min, max }: Total, value: number): void =>
    void foundry.utils.setProperty(data.system, stored, clamp(value, min, max));

  const byRule = valuesOf(totals);
  const wrong = totals.filter((total, i) => fits(total) && total.printed !== byRule[i]);
  if (!wrong.length) return [];
  for (const total of wrong) store(total, Number(total.printed));
  const withEffects = valuesOf(wrong);
  wrong.forEach((total, i) => store(total, 2 * Number(total.printed) - Number(withEffects[i])));
  const final = valuesOf(wrong);
  return wrong.map((total, i) => {
    const slots = { label: total.label, printed: Number(total.printed), rule: Number(byRule[totals.indexOf(total)]) };
    if (final[i] !== total.printed) return t("Paste.Change.unreachable", { ...slots, value: Number(final[i]) });
    return t(total.shown === total.stored ? "Paste.Change.included" : "Paste.Change.kept", slots);
  });
}
