/** K1, K4: the order of turns, and what ends with them. */
import { newTurn } from "#engine/turn-actions.ts";
import { setStatus, refill, tag } from "#engine/change.ts";
import { hasStatus } from "#engine/character.ts";
import { contextAlone } from "#engine/powers/held.ts";
import { rulesInForce, modified, modifiersIn, standingWords } from "#engine/powers/modifiers.ts";
import { present, roll, type Asking, type Procedure } from "#engine/procedure.ts";
import { total } from "#engine/terms.ts";
import { bonusTerms, type AlphaCharacter, type AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { healingTag } from "#alpha/character/rules/fallen.ts";
import { initiative } from "./initiative.ts";
import type { Sum } from "#alpha/rules/sums.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

/** Everything that bears on a character's initiative, on a face of the die. */
export function gatherInitiative(character: AlphaCharacter, die: number): Sum {
  const { stats, profile } = character.numbers;
  const rules = rulesInForce(VOCABULARY, contextAlone(character, "initiative"));
  const H = Math.max(0, Math.floor(modified(stats.H, modifiersIn(rules, "combatH"))));
  const bonus = Math.floor(modified(total(bonusTerms(character, "initiative")), modifiersIn(rules, "initiative")));
  return initiative({ H, die, profile, bonus });
}

/** `ties` are compared in order when totals are equal. */
export function* rollInitiative(snapshot: AlphaSnapshot, who: string): Asking<Sum & { die: number; ties: number[] }> {
  const character = present(snapshot, who);
  const [die = 0] = yield* roll(who, "initiative", 1);
  return { ...gatherInitiative(character, die), die, ties: [character.numbers.stats.H] };
}

/** K14: the count of actions starts afresh. */
function* turnOver(snapshot: AlphaSnapshot, who: string, endsSurprise: boolean): Procedure {
  const character = present(snapshot, who);
  const changes = newTurn(character.system.actions);
  if (endsSurprise && hasStatus(character, "surprised")) changes.push(setStatus("surprised", false));
  return { outcome: null, changes: changes.length ? [{ who, key: "turn", changes }] : [] };
}

/** Surprise lasts through the first round, until the character's next turn. */
export const startTurn = (snapshot: AlphaSnapshot, who: string, { round }: { round: number }): Procedure =>
  turnOver(snapshot, who, round > 1);

/** How a character with Imortal comes back, if it has that. */
export const returnOf = (character: AlphaCharacter): "later" | "afterFight" | undefined => {
  const ways = standingWords(VOCABULARY, character, "immortal").map(({ returns }) => returns);
  return ways.includes("afterFight") ? "afterFight" : ways.length ? "later" : undefined;
};

export function* leaveFight(snapshot: AlphaSnapshot, who: string): Procedure {
  const character = present(snapshot, who);
  if (character.system.death.state !== "dead" || returnOf(character) !== "afterFight")
    return yield* turnOver(snapshot, who, true);
  const changes = [setStatus("surprised", false), refill("health"), tag(healingTag("resurrection"))];
  changes.push(...newTurn(character.system.actions));
  return { outcome: null, changes: [{ who, key: "turn", changes }] };
}
