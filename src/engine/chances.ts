import type { Dice } from "./procedure.ts";

/** The chance of each sum of some dice. */
export function sumChances(dice: readonly Dice[]): Map<number, number> {
  let chances = new Map([[0, 1]]);
  for (const faces of dice.flatMap(({ count, faces: sides }) => Array<number>(count).fill(sides))) {
    const next = new Map<number, number>();
    for (const [sum, chance] of chances)
      for (let face = 1; face <= faces; face++) next.set(sum + face, (next.get(sum + face) ?? 0) + chance / faces);
    chances = next;
  }
  return chances;
}
