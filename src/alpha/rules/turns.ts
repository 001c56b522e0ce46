/** K1, K4: the order of turns, and what ends with them. */
import { setStatus } from "../../core/engine/change.ts";
import { hasStatus } from "../../core/engine/character.ts";
import { present, roll, type Asking, type Procedure } from "../../core/engine/procedure.ts";
import { fightOf } from "../../core/engine/snapshot.ts";
import { total } from "../../core/engine/terms.ts";
import { bonusTerms, type AlphaCharacter, type AlphaSnapshot } from "./character.ts";
import { initiative } from "./initiative.ts";
import type { Sum } from "./sums.ts";

/** Everything that bears on a character's initiative, on a face of the die. */
export function gatherInitiative(character: AlphaCharacter, die: number): Sum {
  const { stats, profile } = character.numbers;
  return initiative({ H: stats.H, die, profile, bonus: total(bonusTerms(character, "initiative")) });
}

/** `ties` are compared in order when totals are equal. */
export function* rollInitiative(snapshot: AlphaSnapshot, who: string): Asking<Sum & { die: number; ties: number[] }> {
  const character = present(snapshot, who);
  const [die = 0] = yield* roll(who, "initiative", 1);
  return { ...gatherInitiative(character, die), die, ties: [character.numbers.stats.H] };
}

function* endSurprise(snapshot: AlphaSnapshot, who: string, due: boolean): Procedure {
  const ends = due && hasStatus(present(snapshot, who), "surprised");
  return { outcome: null, changes: ends ? [{ who, key: "turn", changes: [setStatus("surprised", false)] }] : [] };
}

/** Surprise lasts through the first round, until the character's next turn. */
export const startTurn = (snapshot: AlphaSnapshot, who: string): Procedure =>
  endSurprise(snapshot, who, (fightOf(snapshot, who)?.round ?? 0) > 1);

export const leaveFight = (snapshot: AlphaSnapshot, who: string): Procedure => endSurprise(snapshot, who, true);
