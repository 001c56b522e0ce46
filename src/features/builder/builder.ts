/** What a game tells core about making and growing its characters. All texts are already translated, and plain. */
import type { Phrase } from "#engine/text.ts";
import type { Change } from "#engine/change.ts";
import type { Draft } from "#engine/draft.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import type { Lot, NpcPlan, NpcRole } from "#engine/lots.ts";
import type { Data } from "#engine/system.ts";
import type { Field, Option } from "#ui/forms/field.ts";
import type { Values } from "#ui/forms/values.ts";
import { Refusal } from "#host/notices.ts";
import { featuresOf, type Ruleset } from "#host/ruleset.ts";

/** An attribute or a characteristic. */
export interface Score {
  id: string;
  /** From the actor. */
  path: string;
  label: string;
  max: number;
  /** Where the points that it has lost for good are counted, if it can lose any. */
  lostPath?: string;
}

export interface Figure {
  label: string;
  value: string | number;
  warning?: boolean;
}

export interface Advice {
  text: string;
  warning?: boolean;
}

/** One page of the builder. */
export interface BuildStep {
  id: string;
  label: string;
  hint: string;
  /** The types of item that it picks. */
  types?: string[];
  /** It sets the scores, and this says what a value is like. */
  describe?(score: Score, value: number): string;
  fields?(hero: Actor): Field[];
  /** What to store now that one of its fields has changed. It may throw a Refusal. */
  read?(name: string, values: Values): Draft["values"];
}

/** What an item would mean for one character. */
export interface Appraisal {
  price?: string;
  dear?: boolean;
  /** Why it would be of no use. */
  caution?: string;
  /** Why only the narrator may add it. */
  reserved?: Phrase;
  /** A second one would add nothing. */
  once?: boolean;
}

/** What it takes to get from one state of a hero to another. */
export interface Quote {
  /** In points or Evoluções. */
  cost: number;
  /** What paying does to the sheet, for showing. */
  values?: Draft["values"];
  objection?: Refusal;
  pay?(): Promise<unknown>;
}

export interface Builder {
  steps(): BuildStep[];
  /** The types of which a character has one, so that picking another replaces it. */
  single: string[];
  portraits: string[];
  /** What is left to spend. */
  purse(hero: Actor): Figure[];
  /** The numbers that follow from the choices. */
  figures(character: Actor): Figure[];
  advice(hero: Actor): Advice[];
  /** It is asked about every item of a long list, so it must be quick. `growing` counts experience too. */
  appraiser(character: Actor, growing: boolean): (item: ItemSource) => Appraisal;
  /** Given all of the game's items, gives the groups that one can be filtered by. */
  facets(all: readonly ItemSource[]): (item: ItemSource) => string[];
  /** An item's tags in the picker, which shows the price apart. */
  tags(item: Item): string[];
  /** A legal hero, within this one's budget. */
  roll(hero: Actor, lot: Lot): Draft;
  growth: {
    types: string[];
    hint(): string;
    purse(hero: Actor): Figure[];
    quote(before: Actor, after: Actor): Quote;
  };
  npc: {
    levels(): Option[];
    usual: string;
    plan(level: string, role: NpcRole, stock: readonly ItemSource[]): NpcPlan;
  };
  rest: {
    /** The rest that some days allow, and how many dice it takes; null if it is refused or would do nothing. */
    offer(hero: Actor, days: number): { label: string; dice: number } | null;
    /** That rest, ending now. `id` names it. */
    take(hero: Actor, days: number, faces: number[], id: string): Change[];
  };
}

/** One of the levels or costs at which an item can be had. */
export interface Grade {
  value: number;
  /** The item is at this one now. */
  current: boolean;
  price: string;
  level?: string;
  /** The values that the item has at it. */
  system: Data;
}

/** What a sheet needs at once. The rest loads when it is first used. */
export interface BuilderPart {
  scores(): Score[];
  /** A cost in points or Evoluções, in words. */
  price(cost: number): string;
  /** Where the points or Evoluções that a hero has earned are stored. */
  earnedPath: string;
  /** How many are unspent. A debt is negative. */
  left(hero: Actor): number;
  /** Lowest first. None for an item that has one price. */
  grades?(item: ItemSource): Grade[];
  load(): Promise<Builder>;
}

export function builderPart(ruleset: Ruleset | undefined): BuilderPart {
  const part = featuresOf(ruleset).find(({ builder }) => builder)?.builder;
  if (!part) throw new Refusal("Builder.NoCharacter");
  return part;
}

declare module "#host/feature.ts" {
  interface Feature {
    builder?: BuilderPart;
  }
}
