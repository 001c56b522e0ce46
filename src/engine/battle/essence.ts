/** What an effect does to its bearer, apart from who left it, when, and for how long. */
import type { Effect } from "#engine/character.ts";

/** The flags that differ between two landings of one power. */
const CIRCUMSTANCES = new Set([
  ...["timer", "turn", "acted", "begun", "encounter"],
  ...["bearer", "user", "source", "keeps", "key", "power", "upkeep"],
]);

export const essenceOf = (effect: Effect): Effect => ({
  ...effect,
  id: "essence",
  flags: Object.fromEntries(Object.entries(effect.flags).filter(([name]) => !CIRCUMSTANCES.has(name))),
});

const texts = new WeakMap<Effect, string>();

/** The same for two effects that do the same. It says which circumstances an effect has, but not what they are. */
export function essenceText(effect: Effect): string {
  let text = texts.get(effect);
  if (text) return text;
  const { name, label, active, statuses, changes, flags } = effect;
  const own = Object.entries(flags).map(([key, value]) => [key, CIRCUMSTANCES.has(key) ? Boolean(value) : value]);
  texts.set(effect, (text = JSON.stringify([name, label, active, statuses, changes, own])));
  return text;
}
