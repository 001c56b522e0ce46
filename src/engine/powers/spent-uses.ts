/** The uses that a rule has spent are kept in the flags of its item or effect, and so go wherever that goes. */
import type { Change } from "#engine/change.ts";
import type { Character, Effect, Possession } from "#engine/character.ts";
import { isRecord } from "#engine/json.ts";
import { NO_TIMER, startTimer, tick, type Clock, type Timer } from "#engine/time.ts";

export interface SpentUses {
  /** The rule's place in its holder's list. */
  rule: number;
  count: number;
  /** What gives them back: a rest, the fight's end, or the day that `timer` counts. */
  per: string;
  timer: Timer;
}

type Holder = Effect | Possession;
type Holders = Pick<Character, "items" | "effects">;

const DAY = 86_400;
const NONE: readonly SpentUses[] = [];

/** Flags have no schema, and may come from a macro or a pasted code. */
const isSound = (one: unknown): boolean => isRecord(one) && typeof one.count === "number" && isRecord(one.timer);

export const spentUsesOf = ({ flags }: Pick<Holder, "flags">): readonly SpentUses[] =>
  Array.isArray(flags.uses) ? flags.uses.filter(isSound) : NONE;

/** The holder and the place that a rule's key names. */
function locate({ items, effects }: Holders, key: string): { holder?: Holder; rule: number } {
  const at = key.lastIndexOf(":");
  const isIt = ({ id }: Holder): boolean => id === key.slice(0, at);
  return { holder: items.find(isIt) ?? effects.find(isIt), rule: Number(key.slice(at + 1)) };
}

export function timesUsed(character: Holders, key: string): number {
  const { holder, rule } = locate(character, key);
  return (holder && spentUsesOf(holder).find((one) => one.rule === rule)?.count) ?? 0;
}

function storing(holder: Holder, uses: readonly SpentUses[]): Change {
  const place = "statuses" in holder ? { effect: holder.id } : { item: holder.id };
  return { op: "set", ...place, path: "flags.uses", value: uses.length ? uses : null };
}

/** Counts one more use of the rule with a key. A day starts with its first use. */
export function spendUse(character: Holders, { key, per }: { key: string; per: string }, clock: Clock): Change[] {
  const { holder, rule } = locate(character, key);
  if (!holder) return [];
  const earlier = spentUsesOf(holder).find((one) => one.rule === rule);
  const timer = earlier?.timer ?? (per === "day" ? startTimer(DAY, "second", clock) : NO_TIMER);
  const others = spentUsesOf(holder).filter((one) => one !== earlier);
  return [storing(holder, [...others, { rule, per, timer, count: (earlier?.count ?? 0) + 1 }])];
}

/** Gives one holder back the uses whose time has come. `tags` are those of what has just happened. */
export function renewUses(holder: Holder, tags: readonly string[], clock: Clock): Change {
  const isStillSpent = ({ per, timer }: SpentUses): boolean => {
    if (per === "day") return timer.left > 0;
    return !tags.includes("rest") && !(per === "fight" && tags.includes("fightEnd"));
  };
  const ticked = spentUsesOf(holder).map((one) => ({ ...one, timer: tick(one.timer, clock) }));
  return storing(holder, ticked.filter(isStillSpent));
}

/** Spent uses once their rules have moved. `order` has, for each new place, the old one, or anything else for a new rule. */
export const usesAfterMove = (uses: readonly SpentUses[], order: readonly unknown[]): SpentUses[] =>
  uses.map((one) => ({ ...one, rule: order.indexOf(one.rule) })).filter(({ rule }) => rule >= 0);

/** The same for a character's standing orders, which name the holder too. */
export const ordersAfterMove = <T extends { key: string }>(
  orders: readonly T[],
  holder: string,
  order: readonly unknown[],
): T[] =>
  orders.flatMap((entry) => {
    const [id, index] = entry.key.split(":");
    if (id !== holder) return [entry];
    const moved = order.indexOf(Number(index));
    return moved < 0 ? [] : [{ ...entry, key: `${id}:${moved}` }];
  });
