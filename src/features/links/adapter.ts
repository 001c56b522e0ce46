import type { Word } from "#engine/powers/rule.ts";
import { Refusal } from "#host/notices.ts";
import type { Data } from "#engine/system.ts";

/** How a ruleset reads links and hotbar drops. The rolls themselves go through its macro functions. */
export interface LinkAdapter<Q = unknown> {
  /** The question for `Feature.tests` that a link's words come to, or a Refusal. */
  question(name: string, options: Options, value: string): Q;
  /** The same test as the word that resists a hazard. */
  resistedBy(question: Q): Word;
  /** The verb for damage that armour meets or, if it is penetrating, does not. */
  damage(amount: string, penetrating: boolean): Word;
  /** The verb for a consequence that only this game has, from its text without case or accents. */
  consequence(text: string): Word | undefined;
  award: {
    range: readonly [min: number, max: number];
    /** Such as "3 PE". */
    text(amount: number): string;
    /** Asks which of some heroes get it. */
    give(heroes: Actor[], amount: number): Promise<void>;
  };
  /** The options of `rollTest` for a question. */
  rollOptions(actor: Actor, question: Q): object;
  /** The macro function, and its argument after the actor, that an item or a tile's id stands for. */
  shortcut(dragged: Item | string): [macro: string, argument: unknown] | undefined;
}

/** A link's `name=value` words, and its bare ones with the value "". Names have no case or accents. */
export type Options = Map<string, string>;

/** Options by id, given each id's spellings. Any other word is refused. */
export function readOptions<K extends string>(
  options: Options,
  spellings: Record<K, string[]>,
): Partial<Record<K, string>> {
  const known = Object.entries<string[]>(spellings);
  const found: Data = {};
  for (const [name, value] of options) {
    const id = known.find(([, names]) => names.includes(name))?.[0];
    if (!id)
      throw unknownWord(
        name,
        known.flatMap(([, names]) => names),
      );
    found[id] = value;
  }
  return found as Partial<Record<K, string>>;
}

export const unknownWord = (word: string, names: string[]): Refusal =>
  new Refusal(word ? "Link.Unknown" : "Link.Missing", { word, names: names.join(", ") });

declare module "#host/feature.ts" {
  interface Feature {
    links?: LinkAdapter;
  }
}
