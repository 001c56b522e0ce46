/** A character at 0 PV: what it stores, and how blows and healing land on it. */
import { adjust, set, tag, type Change } from "#engine/change.ts";
import { hasStatus, poolOf } from "#engine/character.ts";
import { sameJson } from "#engine/json.ts";
import type { Phrase } from "#engine/text.ts";
import { NO_TIMER, secondsLeft, type Clock, type Timer } from "#engine/time.ts";
import type { AlphaCharacter } from "./character.ts";
import type { Death, DeathState } from "#alpha/rules/death-table.ts";
import { heal, nearDeath, type HealingSource } from "./pools.ts";

export interface StoredDeath {
  state: DeathState | "none";
  /** Names this stay at 0 PV. */
  fall: string;
  /** D1, D6: the death tests that are due, each named after the blow that called for it. */
  owed: string[];
  /** The last one made, with the dice of its countdown. Settle works out what it comes to. */
  test: { id: string; state: DeathState | "none"; turns: number[]; chosen: boolean };
  /** D3, D4: until the unconscious wake, or the dying run out of time. */
  timer: Timer;
  /** D4: names the question that the narrator has yet to answer, once time is up. */
  question: string;
  treated: boolean;
  /** D5: medics who failed. */
  waits: { medic: string; timer?: Timer; until?: number | null }[];
  /** Here and in a wait: a moment on the world clock, as format 1 and macros give it. Settle makes it a timer. */
  until: number | null;
}

export const STANDING: Readonly<StoredDeath> = {
  state: "none",
  fall: "",
  owed: [],
  test: { id: "", state: "none", turns: [], chosen: false },
  timer: NO_TIMER,
  question: "",
  treated: false,
  waits: [],
  until: null,
};

/** The token status that shows each state. */
export const DEATH_STATUSES = {
  weak: "weak",
  unconscious: "unconscious",
  dying: "nearlyDead",
  dead: "dead",
} as const satisfies Record<DeathState, string>;

export const pvOf = (character: AlphaCharacter): number => poolOf(character, "health").value;

/** The death state as the arithmetic takes it; null for anyone who has none. Its moments are on the given clock. */
export function deathOf({ system: { death } }: AlphaCharacter, clock: Clock): Death | null {
  const { state, treated, timer, waits } = death;
  if (state === "none") return null;
  const end = (one: Timer = NO_TIMER): number => clock.now + secondsLeft(one, clock);
  return {
    state,
    treated,
    until: state === "unconscious" || state === "dying" ? end(timer) : null,
    waits: waits.map((wait) => ({ medic: wait.medic, until: end(wait.timer) })),
  };
}

/** Sets each part that differs by itself, so that an undo can tell them apart. */
export const deathChanges = (from: Partial<StoredDeath>, to: Partial<StoredDeath>): Change[] =>
  (Object.keys(to) as (keyof StoredDeath)[]).flatMap((key) =>
    sameJson(from[key], to[key]) ? [] : set(`system.death.${key}`, to[key]),
  );

/** K2: a blow lands, after all defences. Settle sees to the fall and the death test. */
export const landBlow = (_target: AlphaCharacter, damage: number): Change[] => [adjust("health", -damage)];

/** An attack's damage, which its facts may send to PM. */
export const landHit = (target: AlphaCharacter, damage: number, facts: { harmsMana?: unknown } = {}): Change[] =>
  facts.harmsMana ? [adjust("mana", -damage)] : landBlow(target, damage);

/** D4, D5: why healing of some kind does nothing for a character. */
export function healingRefusal(target: AlphaCharacter, source: HealingSource = "magic"): Phrase | undefined {
  if (hasStatus(target, "coma")) return { key: "Alpha.Refusal.coma", about: target.id };
  const { state, treated } = target.system.death;
  const death = state === "none" ? null : { state, treated, until: null, waits: [] };
  const { refusal } = heal({ pv: 0, maxPv: 1, amount: 1, death, source });
  return refusal ? { key: `Alpha.Refusal.${refusal}`, about: target.id } : undefined;
}

export const healingTag = (source: HealingSource): string => `healing.${source}`;

/** D5: healing lands. Settle takes it back from one whom it cannot reach, so an overruled one is a "resurrection". */
export const healingChanges = (amount: number, source: HealingSource = "magic"): Change[] => [
  adjust("health", amount),
  tag(healingTag(source)),
];

/** The `power` of the effect of two who fight as one. */
export const PARTNER = "partner";

export const partnerOf = ({ effects }: AlphaCharacter): string | undefined =>
  effects.find(({ active, flags }) => active && flags.power === PARTNER)?.flags.source?.who;

/** K11. */
export const isNearDeath = (character: AlphaCharacter): boolean =>
  nearDeath({ pv: pvOf(character), R: character.numbers.stats.R });
