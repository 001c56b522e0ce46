/** H10, H11: the rest that some days allow. Five make a total rest; fewer give a long rest each night. */
import type { Change } from "#engine/change.ts";
import { face } from "#engine/check.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { REST_SECONDS, restResult, type RestKind } from "./take-rest.ts";

const DAY = 86_400;

export const restIn = (days: number): { kind: RestKind; dice: number } =>
  days * DAY >= REST_SECONDS.total ? { kind: "total", dice: 0 } : { kind: "long", dice: days };

/** `faces` holds a die for each night of long rest. */
export function restThrough(snapshot: AgeSnapshot, who: string, days: number, faces: number[], id: string): Change[] {
  const { kind } = restIn(days);
  const nights = kind === "total" ? [{ who }] : faces.map((die) => ({ who, die: face("die", die) }));
  const { changes: all } = restResult(snapshot, { who, key: id }, { kind, advance: false, rolls: nights });
  return all.flatMap(({ changes }) => changes);
}
