/**
 * Points that are lost for a long while. Each loss is an effect of its own that keeps its id as it changes, so undoing
 * one leaves the others, however much time has passed.
 */
import { addEffect, endEffect, type Change } from "#engine/change.ts";
import type { Character, Effect } from "#engine/character.ts";
import { clockOf, type Snapshot } from "#engine/snapshot.ts";
import { secondsSince, stampNow, type Clock, type Stamp } from "#engine/time.ts";
import { ruleWith, type Rule } from "./rule.ts";
import { optionsIn, type Option, type Verb } from "./vocabulary.ts";

const COURSES = ["worsens", "returns", "stays"] as const;
const SECONDS = { hour: 3600, day: 86_400 };
/** No characteristic is higher. */
const MOST_LOST = 99;

export interface Sap {
  course: (typeof COURSES)[number];
  unit: keyof typeof SECONDS;
  /** The values that it lowers. */
  which: string[];
  /** What each of them loses at a time. */
  amount: number;
}

declare module "#engine/character.ts" {
  interface EffectFlags {
    sap?: Sap;
    /** The points that a sap has taken so far. */
    sapped?: number;
    /** The start of the hour or day that a sap is in. */
    sapSince?: Stamp;
  }
}

const statusOf = (course: unknown): string => (course === "worsens" ? "diseased" : "sapped");

function penalty({ which }: Sap, lost: number): Rule[] {
  const verbs = which.map((value) => ({ type: "add", amount: String(-lost), value }));
  return lost ? [ruleWith({ when: { type: "always" }, do: verbs })] : [];
}

/** A game's verb `sap`, for the values that can be lost. */
export const sapVerb = (options: readonly Option[], initial: readonly string[]): Verb => ({
  part: "do",
  topic: "conditions",
  type: "sap",
  text: "Rule.do.sap",
  parameters: {
    amount: { kind: "amount", initial: "1", dice: true },
    which: { kind: "choices", initial, options, all: true },
    course: { kind: "choice", initial: "worsens", options: optionsIn(COURSES, "Rule.Course") },
    unit: { kind: "choice", initial: "day", options: optionsIn(["hour", "day"], "Rule.Unit") },
  },
  inflicts: ({ course }) => statusOf(course),
  lands({ course, unit, which }, { snapshot, target, user, amount, from: { name, img, key, maker } }) {
    if (amount < 1) return [];
    // The cast: reading has checked each parameter.
    const sap = { course, unit, which, amount } as Sap;
    const sapped = course === "worsens" ? 0 : Math.min(MOST_LOST, amount);
    const flags = { named: true, power: key, stacks: true, maker, user, sap, sapped, rules: penalty(sap, sapped) };
    const sapSince = stampNow(clockOf(snapshot, target.id));
    return [addEffect({ name, img, statuses: [statusOf(course)], flags: { ...flags, sapSince } })];
  },
});

/** The seconds until a sap next worsens, or gives a point back. */
export const secondsToNextSap = ({ unit }: Sap, since: Stamp, clock: Clock): number =>
  SECONDS[unit] - (secondsSince(since, clock) % SECONDS[unit]);

const setFlag = ({ id }: Effect, name: "sapped" | "sapSince" | "rules", value: unknown): Change => ({
  op: "set",
  effect: id,
  path: `flags.${name}`,
  value,
});

const withLoss = (effect: Effect, sap: Sap, lost: number, since: Stamp): Change[] => [
  setFlag(effect, "sapped", lost),
  setFlag(effect, "rules", penalty(sap, lost)),
  setFlag(effect, "sapSince", since),
];

/** The disease that has gone furthest, or else the oldest loss. */
const furthestFirst = ({ flags: a }: Effect, { flags: b }: Effect): number =>
  (a.sap?.course === "worsens" ? (b.sapped ?? 0) - (a.sapped ?? 0) : 0) ||
  (a.sapSince?.at ?? 0) - (b.sapSince?.at ?? 0);

/** The losses to one power, which share the first one's hours or days. */
function settleTogether([first, ...later]: readonly Effect[], clock: Clock): Change[] {
  const { sap, sapSince: since, sapped = 0 } = first?.flags ?? {};
  if (!first || !sap || sap.course === "stays") return [];
  // Whoever has a disease does not catch it again.
  if (sap.course === "worsens" && later.length) return later.map(endEffect);
  if (!since || clock.arrived || since.world !== clock.world) return [setFlag(first, "sapSince", stampNow(clock))];
  let periods = Math.floor(secondsSince(since, clock) / SECONDS[sap.unit]);
  if (!periods) return [];
  const next = { ...since, at: since.at + periods * SECONDS[sap.unit] };
  if (sap.course === "worsens") return withLoss(first, sap, Math.min(MOST_LOST, sapped + periods * sap.amount), next);
  return [first, ...later].flatMap((effect) => {
    const lost = effect.flags.sapped ?? 0;
    const regained = Math.min(lost, periods);
    periods -= regained;
    return regained < lost ? withLoss(effect, effect.flags.sap ?? sap, lost - regained, next) : endEffect(effect);
  });
}

/** For settle: what the whole hours or days not yet charged do to a character's lost points. */
export function settleSaps(bearer: Character, snapshot: Snapshot): Change[] {
  if (!bearer.effects.some(({ flags }) => flags.sap)) return [];
  const groups = new Map<string, Effect[]>();
  for (const effect of bearer.effects) {
    const { sap, power } = effect.flags;
    const key = `${power} ${sap?.course} ${sap?.unit} ${String(sap?.which)}`;
    if (sap && effect.active) groups.set(key, [...(groups.get(key) ?? []), effect]);
  }
  const clock = clockOf(snapshot, bearer.id);
  return [...groups.values()].flatMap((group) => settleTogether(group.sort(furthestFirst), clock));
}
