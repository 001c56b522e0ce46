import { creaturesOf, type Dialect } from "./block.ts";
import type { Page } from "./page.ts";
import { correction, type Corrections, type Refusal } from "./result.ts";

/** The choices that hold for every creature, as one of them takes them: each rolls its own ranges. */
export const correctionsFor = (corrections: Corrections | undefined, index: number): Corrections => ({
  ranges: correction(corrections, "ranges"),
  seed: `${correction(corrections, "seed") ?? ""} ${index}`,
});

/** Reads each creature of a text by itself, so that a bad entry does not stop the rest. */
export function readEach<Result>(
  page: Page,
  dialect: Dialect,
  read: (page: Page, corrections: Corrections) => Result,
  corrections?: Corrections,
): Result[] | Refusal {
  const creatures = creaturesOf(page, dialect);
  return "ok" in creatures
    ? creatures
    : creatures.map((one, index) => read(one.page, correctionsFor(corrections, index)));
}
