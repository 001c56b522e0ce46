import { settleWindup } from "#alpha/character/rules/windup.ts";
import type { Change, Update } from "#engine/change.ts";
import { clockOf } from "#engine/snapshot.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { settleDeath } from "#alpha/death/rules/settle-death.ts";
import { settleHardship } from "#alpha/hardship/rules/settle-hardship.ts";
import { settleFury } from "#alpha/character/rules/statuses.ts";
import { VOCABULARY } from "./vocabulary.ts";
import { settleWithering } from "#alpha/hardship/rules/withering.ts";

/** What must follow from any change to a 3D&T character, and what no longer holds. */
export function settle(character: AlphaCharacter, update: Update<AlphaCharacter>, snapshot: AlphaSnapshot): Change[] {
  const clock = clockOf(snapshot, character.id);
  return [
    ...settleDeath(character, update, clock),
    ...settleHardship(character, update, clock),
    ...settleFury(character, update, snapshot),
    ...settleWindup(character),
    ...settleWithering(VOCABULARY, character, snapshot),
  ];
}
