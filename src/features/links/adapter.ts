import { Refusal } from "#host/notices.ts";
import type { Data } from "#engine/system.ts";
import { fold } from "#host/text.ts";

/** How a ruleset reads links and hotbar drops. The rolls themselves go through its macro functions. */
export interface LinkAdapter<Q = unknown> {
  /** The question for `Feature.tests` that a link's words come to, or a Refusal. */
  question(name: string, options: Options): Q;
  /** The options of `rollTest` for a question. */
  rollOptions(actor: Actor, question: Q): object;
  /** The macro function, and its argument after the actor, that an item or a tile's id stands for. */
  shortcut(dragged: Item | string): [macro: string, argument: unknown] | undefined;
}

/** A link's `name=value` words, and its bare ones with the value "". Names have no case or accents. */
export type Options = Map<string, string>;

/** The spellings of the word that keeps a link's difficulty from the players. */
const HIDDEN = ["oculto", "hidden"];

/** Splits a link's text into words. A value with spaces goes in quotes. */
export const wordsOf = (text: string): [name: string, value: string][] =>
  [...text.matchAll(/([^\s=]+)(?:\s*=\s*(?:["“]([^"”]*)["”]|(\S*)))?/g)].map(([, name = "", quoted, bare]) => [
    fold(name),
    (quoted ?? bare ?? "").replace(/^[\u2010-\u2015\u2212]/, "-"),
  ]);

/** It goes by the word, so that a link that cannot be read keeps its secret too. */
export const isHiddenLink = (text: string): boolean => wordsOf(text).some(([name]) => HIDDEN.includes(name));

/** Text for those outside the table: of each hidden link, only its label stays. */
export const withoutHiddenLinks = (text: string): string =>
  text.replace(/\[\[\/([^\]]{0,220})\]\](?:\{([^}]{1,200})\})?/g, (link, words: string, label?: string) =>
    isHiddenLink(words) ? (label ?? "") : link,
  );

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
