import { readNumber } from "#ui/forms/values.ts";
import { t } from "#host/text.ts";
import { MOST_SHOTS, type AttackCost } from "#alpha/character/rules/price.ts";

/** On the executor: checks the price that a card names, since its author wrote it. */
export function readPrice({ pm, shots = 0 }: AttackCost): Required<AttackCost> {
  const read = (value: unknown): number => readNumber(value, t("Alpha.Attack.Field.cost"), 0, MOST_SHOTS);
  return { pm: read(pm), shots: read(shots) };
}

/** Says that a spell was cast for more or less than its own cost; "" if it was not. */
export const changedCost = (cost: number, usual: number | null): string =>
  usual === null || cost === usual ? "" : t("Alpha.Power.ChangedCost", { cost, usual });
