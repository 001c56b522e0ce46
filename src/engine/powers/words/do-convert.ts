import { adjust, tag } from "#engine/change.ts";
import { poolOf, type Character, type PoolName } from "#engine/character.ts";
import { AMOUNT_EACH, needsLasting } from "../each.ts";
import type { Word } from "../rule.ts";
import { onTopic, optionsIn, type Landing, type Verb } from "../vocabulary.ts";

function missing(character: Character, name: PoolName): number {
  const { value, max } = poolOf(character, name);
  return max - value;
}

/** No more than there is to give, and than fits. The last point of health is never given. */
function converted({ into }: Word, { target, amount }: Landing): number {
  if (into === "health") return Math.min(amount, poolOf(target, "mana").value, missing(target, "health"));
  return Math.max(0, Math.min(amount, poolOf(target, "health").value - 1, missing(target, "mana")));
}

const taken = ({ target, amount }: Landing): number => Math.min(amount, poolOf(target, "mana").value);

const each = { part: "do", problem: needsLasting, readsPools: true } as const;

/** One pool becomes the other, or becomes the user's. */
export default onTopic("harm", [
  {
    ...each,
    type: "convert",
    text: "Rule.do.convert",
    parameters: {
      ...AMOUNT_EACH,
      into: { kind: "choice", initial: "health", options: optionsIn(["health", "mana"], "Rule.Into") },
    },
    lands(word, landing) {
      const amount = converted(word, landing);
      if (!amount) return [];
      if (word.into === "mana") return [adjust("health", -amount), adjust("mana", amount), tag("price")];
      // The game's own healing knows who cannot be healed.
      const heal = { type: "heal", source: "magic" };
      return [
        adjust("mana", -amount),
        ...(landing.vocabulary.of("do", heal).lands?.(heal, { ...landing, amount }) ?? []),
      ];
    },
  },
  {
    ...each,
    type: "siphon",
    text: "Rule.do.siphon",
    parameters: AMOUNT_EACH,
    needsOthers: true,
    lands: (_word, landing) => (taken(landing) ? [adjust("mana", -taken(landing))] : []),
    returns: (_word, landing) => (taken(landing) ? [adjust("mana", taken(landing))] : []),
  },
] satisfies Verb[]);
