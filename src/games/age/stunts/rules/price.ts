/** What a stunt costs one buyer against some targets. */
import { folded } from "#engine/powers/amount.ts";
import { contextAlone } from "#engine/powers/held.ts";
import { rulesInForce, wordsAt } from "#engine/powers/modifiers.ts";
import { listedIn } from "#engine/powers/rule.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { sum } from "#age/rules/terms.ts";
import { VOCABULARY } from "#age/vocabulary.ts";

function changeBy(snapshot: AgeSnapshot, who: string, whose: "own" | "attacker", stunt: string): number {
  const character = snapshot.characters.get(who);
  if (!character) return 0;
  const found = wordsAt(rulesInForce(VOCABULARY, contextAlone(character, "always")), "stuntCost");
  const fitting = found.filter(({ word }) => {
    const names = listedIn(String(word.stunts)).map(folded);
    return word.whose === whose && (!names.length || names.includes(folded(stunt)));
  });
  return sum(fitting.map(({ word, context }) => Math.trunc(context.amount(word.amount).flat)));
}

/** K11: of several targets, the dearest sets the price. A stunt that costs anything costs at least 1 PF. */
export function pricedFor<S extends { name: string; cost: number }>(
  snapshot: AgeSnapshot,
  who: string,
  stunt: S,
  against: readonly string[] = [],
): S {
  const theirs = against.flatMap((one) => (one === who ? [] : changeBy(snapshot, one, "attacker", stunt.name)));
  const change = changeBy(snapshot, who, "own", stunt.name) + (theirs.length ? Math.max(...theirs) : 0);
  return change ? { ...stunt, cost: Math.max(Math.min(1, stunt.cost), stunt.cost + change) } : stunt;
}
