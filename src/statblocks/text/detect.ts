import { numbersOf } from "./block.ts";
import { openPage, type Page } from "./page.ts";
import type { Language } from "./result.ts";
import type { Grammar } from "./tokens.ts";
import { anyOf } from "./vocabulary.ts";

/** How much a page looks like one game's stat block, from 0 to 1. */
export type Scorer = (page: Page) => number;

export interface Detection<Ruleset extends string> {
  /** Null when no game recognises the text, or two do equally. */
  ruleset: Ruleset | null;
  language: Language;
  scores: Partial<Record<Ruleset, number>>;
}

const words = (list: string): RegExp => new RegExp(`\\b${anyOf(list)}(?![a-z])`, "g");
const PORTUGUESE = words(
  "força|destreza|vontade|percepção|constituição|comunicação|saúde|defesa|armadura|dano|habilidade|vantagens|nome|pdf|pv|pvs|pm|pms|des|von|rd|de|que",
);
const ENGLISH = words(
  "strength|dexterity|willpower|perception|constitution|communication|health|defense|armor|damage|speed|firepower|advantages|name|str|dex|wil|hp|mp|the|and",
);

/** English when English words outnumber Portuguese ones. */
export function languageOf(page: Page): Language {
  const count = (pattern: RegExp): number => page.folded.slice(0, 20_000).match(pattern)?.length ?? 0;
  return count(ENGLISH) > count(PORTUGUESE) ? "en" : "pt-BR";
}

/** The share of `expected` core fields that a page gives a number for. One stray field counts for nothing. */
export function coverage(page: Page, grammar: Grammar, expected: number): number {
  const fields = new Set(numbersOf(page, grammar).pairs.map((pair) => pair.field));
  const found = grammar.core.filter((field) => fields.has(field)).length;
  return found < 2 ? 0 : Math.min(1, found / expected);
}

/** Asks each game to score the text and names the winner. */
export function detectWith<Ruleset extends string>(
  input: unknown,
  scorers: Record<Ruleset, Scorer>,
): Detection<Ruleset> {
  const page = openPage(input);
  return "ok" in page ? { ruleset: null, language: "pt-BR", scores: {} } : detectIn(page, scorers);
}

export function detectIn<Ruleset extends string>(page: Page, scorers: Record<Ruleset, Scorer>): Detection<Ruleset> {
  const ranked = (Object.keys(scorers) as Ruleset[])
    .map((ruleset) => [ruleset, scorers[ruleset](page)] as const)
    .sort((a, b) => b[1] - a[1]);
  const [best, second] = ranked;
  const scores: Partial<Record<Ruleset, number>> = {};
  for (const [ruleset, score] of ranked) scores[ruleset] = score;
  return { ruleset: best && best[1] > (second?.[1] ?? 0) ? best[0] : null, language: languageOf(page), scores };
}
