import type { Change, Update } from "../../core/engine/change.ts";
import { clockOf } from "../../core/engine/snapshot.ts";
import type { AlphaCharacter, AlphaSnapshot } from "./character.ts";
import { settleDeath } from "./settle-death.ts";
import { settleHardship } from "./settle-hardship.ts";
import { settleFury } from "./statuses.ts";
import { VOCABULARY } from "./vocabulary.ts";
import { settleWithering } from "./withering.ts";

/** What must follow from any change to a 3D&T character, and what no longer holds. */
export function settle(character: AlphaCharacter, update: Update<AlphaCharacter>, snapshot: AlphaSnapshot): Change[] {
  const clock = clockOf(snapshot, character.id);
  return [
    ...settleDeath(character, update, clock),
    ...settleHardship(character, update, clock),
    ...settleFury(character, update, snapshot),
    ...settleWithering(VOCABULARY, character, snapshot),
  ];
}
