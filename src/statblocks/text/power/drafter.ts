/** What a game supplies so that a power's text can become an item with rules. */
import type { Rule, Word } from "#engine/powers/rule.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import type { Data } from "#engine/system.ts";
import type { Span } from "../page.ts";
import type { Circumstances } from "./circumstances.ts";
import type { Formula, PowerDetails, PowerDialect, PowerValue, Test } from "./model.ts";

export interface PowerReading {
  value: Omit<PowerValue, "name">;
  details: PowerDetails;
}

/** Words of a rule, with the words of the text that they come from. */
export interface Drafted {
  word: Word;
  from: Span[];
}

export type Protection = "immune" | "invulnerable" | "armoured" | "resistant" | "vulnerable";

export interface Drafter {
  dialect: PowerDialect;
  vocabulary: Vocabulary;
  /** The item types that a power can be made as. */
  types: readonly string[];
  typeOf(reading: PowerReading): string;
  /** The item's own fields, such as its cost, and the labels of those that it needs and the text lacks. */
  fieldsOf(reading: PowerReading, type: string): { system: Data; missing: TextKey[] };
  /** The verb for a formula, at a moment. */
  verbOf(formula: Formula, told: Circumstances, moment: string): Drafted | undefined;
  /** The parameters of a test, for `resisted` and `escape`. Undefined if the text does not give enough. */
  testOf(test: Test): Omit<Word, "type"> | undefined;
  /** What a test is against, where a game asks. */
  threatOf?(verbs: Word[]): Omit<Word, "type">;
  /** The fact that a hit was a critical, in a game that has those. */
  critical?: Word;
  /** The rule for a protection against some damage types. Undefined if the game gives that word no meaning. */
  protectionOf(kind: Protection, damageTypes: string[]): Rule | undefined;
  /** The verb for being untouched by poison or disease, where a game has one. */
  shrugOf?(threats: string[]): Word;
  /** What it takes besides PM. */
  costsOf?(told: Circumstances): Drafted[];
  /** The types that pay by their own fields, each with the moment at which it acts. */
  selfPaid?: Readonly<Record<string, string>>;
}

export interface Draft {
  rules: Rule[];
  /** The words that the rules come from, in order. */
  sources: Span[];
}
