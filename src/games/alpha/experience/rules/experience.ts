/** C6: PE given, and spent. */
import type { Change } from "#engine/change.ts";
import { Impossible, present } from "#engine/procedure.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { buyPoint } from "#alpha/rules/points.ts";

export const PE_MAX = 9999;

export const awardChanges = (award: number): Change[] => [{ op: "add", path: "system.pe", amount: award, max: PE_MAX }];

/** The point goes again if an undo takes away the PE that paid for it. */
export function purchaseChanges(snapshot: AlphaSnapshot, who: string, points = 1): Change[] {
  const { system } = present(snapshot, who);
  const bought = buyPoint(system, snapshot.settings);
  const price = bought ? (system.pe - bought.pe) * points : Infinity;
  if (price > system.pe) throw new Impossible("Alpha.Pe.TooFew");
  return [
    { op: "require", path: "system.pe", atLeast: price },
    { op: "add", path: "system.pe", amount: -price },
    { op: "add", path: "system.earned", amount: points },
  ];
}
