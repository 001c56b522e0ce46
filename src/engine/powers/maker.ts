/** Tells apart the effects of two items that share a name. The same spell is one power, whoever casts it. */
import type { EffectFlags, Maker } from "#engine/character.ts";
import { stableId } from "#engine/json.ts";
import type { HeldRule, Rule } from "./rule.ts";

const digests = new WeakMap<Rule, string>();

/** The same for the same verbs, however their parameters are ordered and their amounts spaced. */
function digestOf(rule: Rule): string {
  let digest = digests.get(rule);
  if (digest) return digest;
  const text = JSON.stringify(rule.do.map((word) => Object.entries(word).sort()));
  digest = stableId(text.replace(/\s/g, "").replaceAll('"+', '"'));
  digests.set(rule, digest);
  return digest;
}

export const makerOf = ({ holder, rule }: HeldRule): Maker => ({ item: holder.id, does: digestOf(rule) });

/** One item, or two that do the same. An effect from before makers were stored goes by its name alone. */
export const isSameMaker = (a: Maker | undefined, b: Maker | undefined): boolean =>
  !a || !b || a.item === b.item || a.does === b.does;

/** Whether one effect takes the other's place. */
export const isSamePower = (a: EffectFlags, b: EffectFlags): boolean =>
  Boolean(a.power) && !a.stacks && !b.stacks && a.power === b.power && isSameMaker(a.maker, b.maker);
