/** What a fight did to each of its members, from their receipts. What was undone or typed by hand is not in it. */
import { moved, type Receipt } from "#engine/change.ts";
import { blowOf } from "#engine/powers/triggers.ts";

export interface Damage {
  dealt: number;
  taken: number;
  fell: boolean;
}

/** `authorOf` names whoever made a receipt that carries no blow, such as a bomb's. */
export function damageIn(
  fight: string,
  receipts: ReadonlyMap<string, readonly Receipt[]>,
  authorOf: (receipt: Receipt) => string | undefined,
): Map<string, Damage> {
  const all = new Map([...receipts.keys()].map((who) => [who, { dealt: 0, taken: 0, fell: false }]));
  for (const [who, own] of all) {
    for (const receipt of receipts.get(who) ?? []) {
      const move =
        receipt.fight === fight && !receipt.undone && !receipt.tags.includes("price")
          ? moved(receipt, "health")
          : undefined;
      if (!move || move.to >= move.from) continue;
      const by = blowOf(receipt)?.by ?? authorOf(receipt);
      const author = by === who ? undefined : all.get(by ?? "");
      own.taken += move.from - move.to;
      own.fell ||= move.to === 0;
      if (author) author.dealt += move.from - move.to;
    }
  }
  return all;
}
