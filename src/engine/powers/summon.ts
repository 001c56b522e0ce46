/**
 * Summoning. The creatures are written in an effect on their summoner, and each host makes them and takes them away
 * as that effect comes and goes. So they end, and are undone, like anything else that lasts.
 */
import type { Effect, EffectFlags } from "#engine/character.ts";
import { isRecord, stableId, withValue } from "#engine/json.ts";
import type { Data } from "#engine/system.ts";
import type { Rule, Word } from "./rule.ts";
import type { Vocabulary } from "./vocabulary.ts";

declare module "#engine/character.ts" {
  interface EffectFlags {
    /** The words that brought its bearer's creatures, each with the number that was rolled as its `amount`. */
    summons?: Word[];
  }
}

/** The most that one word brings of a kind. */
export const MOST_SUMMONED = 30;

/** What a use adds to its effect. With a `key`, a copy of its bearer does not keep it, and so gets no creatures. */
export function summonFlags(
  vocabulary: Vocabulary,
  { rule, amounts, key }: { rule: Rule; amounts: readonly ({ total: number } | null)[]; key: string },
): EffectFlags {
  const summons = rule.do.flatMap((word, at) =>
    vocabulary.of("do", word).summons ? { ...word, amount: String(amounts[at]?.total ?? 0) } : [],
  );
  return summons.length ? { summons, key: `summons ${key}` } : {};
}

export interface Reference extends Data {
  uuid: string;
  name: string;
}

/** What must be fetched to make a creature: an actor to copy, or else the items that a blank NPC gets. */
export interface Mould {
  actor?: Reference;
  items: Reference[];
}

const referencesIn = (value: unknown): Reference[] =>
  [value].flat().filter((one): one is Reference => isRecord(one) && typeof one.uuid === "string");

export function mouldsOf({ actors, items }: Word): Mould[] {
  const copied = referencesIn(actors).map((actor) => ({ actor, items: [] }));
  return copied.length ? copied : [{ items: referencesIn(items) }];
}

export const mouldKey = (mould: Mould): string => stableId(JSON.stringify(mould));

/** One creature that an effect calls for. */
export interface Summoned {
  /** The same for as long as that effect lasts, and again if it comes back. */
  id: string;
  /** What it has in common with those just like it. */
  kind: string;
  /** Without its `number`, which is 0 for one that comes alone. */
  name: string;
  number: number;
  mould: Mould;
  /** By their paths under `system`. */
  numbers: Record<string, number>;
  /** It belongs to its summoner. */
  obeys: boolean;
}

export function summonedBy(vocabulary: Vocabulary, who: string, { id, active, flags }: Effect): Summoned[] {
  if (!active || !Array.isArray(flags.summons) || (flags.bearer ?? who) !== who) return [];
  return flags.summons.flatMap((word, at) => {
    const numbers = vocabulary.find("do", word.type)?.summons?.numbers(word);
    if (!numbers) return [];
    const length = Math.min(MOST_SUMMONED, Number(word.amount) || 0);
    return mouldsOf(word).flatMap((mould, place) => {
      const kind = stableId(`${who} ${id} ${at} ${place}`);
      const alike = { kind, mould, numbers, name: String(mould.actor?.name ?? word.name), obeys: word.will !== "free" };
      return Array.from({ length }, (_, index) => ({
        ...alike,
        id: stableId(`${kind} ${index}`),
        number: length > 1 ? index + 1 : 0,
      }));
    });
  });
}

export const withNumbers = <System extends object>(system: System, numbers: Summoned["numbers"]): System =>
  Object.entries(numbers).reduce((all, [path, value]) => withValue(all, path, value), system);

export const creatureName = ({ name, number }: Summoned): string => (number ? `${name} ${number}` : name);
