import type { Change, Update } from "../../core/engine/change.ts";
import { settleDefending } from "./acting.ts";
import type { AgeCharacter, AgeSnapshot } from "./character.ts";
import { settleFall } from "./fall.ts";
import { settleUpkeep } from "./upkeep.ts";
import { settleRestHour, settleWounds } from "./wounds.ts";

/** What must follow and what no longer holds, after any change to a character. */
export const settle = (character: AgeCharacter, update: Update, snapshot: AgeSnapshot): Change[] => [
  ...settleFall(character, update, snapshot),
  ...settleRestHour(character, update, snapshot),
  ...settleWounds(character, update, snapshot),
  ...settleDefending(character, snapshot),
  ...settleUpkeep(character, snapshot),
];
