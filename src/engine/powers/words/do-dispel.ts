import { endEffect } from "#engine/change.ts";
import type { Effect } from "#engine/character.ts";
import { keepsNothing } from "../kept.ts";
import type { Landing, Verb } from "../vocabulary.ts";

const spellsOn = ({ snapshot, target }: Landing): Effect[] =>
  target.effects.filter((effect) => effect.flags.spell !== undefined && !keepsNothing(snapshot, target.id, effect));

const reachedBy = (landing: Landing): Effect[] =>
  spellsOn(landing).filter(({ flags }) => Number(flags.spell) <= landing.amount);

/** Ends the newest spell on a target that was cast for no more than so many PM. */
export default {
  part: "do",
  topic: "conditions",
  type: "dispel",
  text: "Rule.do.dispel",
  parameters: { amount: { kind: "amount", initial: "PM" } },
  lands(_word, landing) {
    const reached = reachedBy(landing);
    // What its caster keeps up takes along all that hangs on it.
    const ended = reached.findLast(({ flags }) => flags.keeps) ?? reached.at(-1);
    return ended ? [endEffect(ended)] : [];
  },
  fails(_word, landing) {
    if (reachedBy(landing).length) return undefined;
    return spellsOn(landing).length ? "Rule.Fails.tooStrong" : "Rule.Fails.noSpell";
  },
} satisfies Verb;
