/** The shape of what an item or an effect holds in `rules`. Each part is a word of the game's vocabulary. */
import type { Json } from "#engine/system.ts";
import type { Phrase } from "#engine/text.ts";

/** A word as it is used: its type, and a value for each of its parameters. A fact may also have `not`. */
export interface Word {
  type: string;
  [parameter: string]: Json;
}

export interface Rule {
  when: Word;
  /** All of them must hold. */
  if: Word[];
  cost: Word[];
  do: Word[];
  /** Whoever holds the rule, unless given. */
  to: Word | null;
  resisted: Word | null;
  /** Just this once, unless given. */
  until: Word | null;
  /** What its button, tick or effect is called, if not by its item's name. */
  name: string;
  off: boolean;
}

/** In the order of a sentence. */
export const PARTS = ["when", "if", "cost", "do", "to", "resisted", "until"] as const;
export type Part = (typeof PARTS)[number];

/** What is wrong with a rule. */
export interface Problem extends Phrase {
  /** Where it lies: a part, the word's place in it, and one of its parameters. */
  part: Part;
  index: number;
  parameter?: string;
}

export const wordsIn = (rule: Rule, part: Part): Word[] => [rule[part] ?? []].flat();

/** A rule from the parts that matter. */
export const ruleWith = (parts: Pick<Rule, "when" | "do"> & Partial<Rule>): Rule => ({
  if: [],
  cost: [],
  to: null,
  resisted: null,
  until: null,
  name: "",
  off: false,
  ...parts,
});

/** A rule as a character holds it. */
export interface HeldRule {
  /** Unique on the character. */
  key: string;
  rule: Rule;
  /** The item or effect. An effect's `type` is "", and one that has no name yet gives its `status`. */
  holder: { id: string; type: string; name: string; img?: string; level: number; status?: string };
}

export const labelOf = ({ rule, holder }: HeldRule): string => rule.name || holder.name;

/** The names in a list that someone typed, in either language. */
export const listedIn = (text: string): string[] =>
  text
    .split(/[,;/]| (?:ou|or|e|and) /)
    .map((name) => name.trim())
    .filter(Boolean);

/** Such a rule does nothing for its item's holder. The verb `carry` puts it in an effect. */
export const isCarried = (rule: Rule): boolean => rule.if.some(({ type }) => type === "carried");
