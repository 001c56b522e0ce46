import type { DieFace } from "#host/cards/report.ts";
import { percent, t } from "#host/text.ts";

/** One line of the `core/partials/odds` partial. */
export interface Chance {
  label: string;
  text: string;
  percent: number;
}

export const chanceRow = (label: string, chance: number): Chance => ({
  label,
  text: percent(chance),
  percent: chance * 100,
});

/** For the `core/partials/die` partial. */
export const dieView = (face: number | null, special = false): DieFace | null =>
  face ? { face, special, label: t("Card.Die", { face }) } : null;

/** For a report's line. A die that was not rolled is left out. */
export const diceView = (faces: readonly (number | null)[], special = false): DieFace[] =>
  faces.flatMap((face) => dieView(face, special) ?? []);
