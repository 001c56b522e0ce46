import type { Change, Update } from "#engine/change.ts";
import { settleDefending } from "#age/turns/rules/take-action.ts";
import type { AgeCharacter, AgeSnapshot } from "#age/character/rules/character.ts";
import { settleFall } from "#age/harm/rules/fallen.ts";
import { settleUpkeep } from "#age/magic/rules/upkeep.ts";
import { settleRestHour, settleWounds } from "#age/harm/rules/wounds.ts";

/** What must follow and what no longer holds, after any change to a character. */
export const settle = (character: AgeCharacter, update: Update, snapshot: AgeSnapshot): Change[] => [
  ...settleFall(character, update, snapshot),
  ...settleRestHour(character, update, snapshot),
  ...settleWounds(character, update, snapshot),
  ...settleDefending(character, snapshot),
  ...settleUpkeep(character, snapshot),
];
