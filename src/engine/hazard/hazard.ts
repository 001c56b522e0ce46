/** A hazard, and how far it has gone for those who meet it. */
import type { Action, Wait } from "#engine/action/action.ts";
import type { Character } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import { playable } from "#engine/powers/held.ts";
import type { Rule, Word } from "#engine/powers/rule.ts";
import type { Use } from "#engine/powers/use.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import type { HazardWords } from "./words.ts";

/** Each test is a word like those by which a hazard is resisted. With `hidden`, players do not see its difficulty. */
export interface Hazard {
  name: string;
  img?: string;
  notice: Word | null;
  disarm: Word | null;
  rules: Rule[];
}

/** What a hazard needs of a game. */
export interface HazardGame {
  game: Game;
  words: HazardWords;
  /** The game's one test, as a word calls for it. Its choices are what a player adds, and may come from another client. */
  test(word: Word): Action<unknown>;
  /** The verdict for a character who need not roll, or cannot. */
  verdictWithoutRoll(character: Character, word: Word, purpose: Purpose): boolean | undefined;
}

export type Purpose = "notice" | "disarm" | "resist";

/** `record` is the game's own, and null if there was no roll. */
export interface Attempt {
  success: boolean;
  record: unknown;
}

/** What one rule came to for one victim. `use` is null if they escaped it whole. */
export interface Outcome {
  rule: number;
  test: Attempt | null;
  use: Use | null;
}

export interface Victim {
  who: string;
  /** The narrator has taken them out of it. */
  out: boolean;
  /** The rules whose conditions they did not meet as it began. */
  exempt: number[];
  notice: Attempt | null;
  disarm: Attempt | null;
  outcomes: Outcome[];
}

export interface HazardRun {
  victims: Victim[];
  /** What the narrator has ruled, in place of waiting for a roll. */
  ruling: "sprung" | "avoided" | null;
}

export type Stage = "noticing" | "found" | "disarmed" | "avoided" | "sprung";

export const dialectOf = ({ id, vocabulary }: Game): Vocabulary => vocabulary.forItem(`${id}-hazard`);

/** Those of a hazard's stored rules that are on and can be played. */
export const readHazardRules = (game: Game, stored: unknown): Rule[] =>
  playable(dialectOf(game), stored, { id: "", type: "", name: "", level: 1 }).map(({ rule }) => rule);

/** A hazard that needs no noticing is plain to all. */
export const isAware = ({ notice }: Hazard, victim: Victim): boolean => !notice || victim.notice?.success === true;

/** It springs if nobody notices it or if a try at disarming fails. Once found, it waits for such a try or for the narrator. */
export function stageOf(hazard: Hazard, { victims, ruling }: HazardRun): Stage {
  const tried = victims.find(({ disarm }) => disarm)?.disarm;
  if (tried) return tried.success ? "disarmed" : "sprung";
  if (ruling) return ruling;
  const present = victims.filter(({ out }) => !out);
  if (!present.length) return "avoided";
  if (!hazard.notice) return hazard.disarm ? "found" : "sprung";
  if (present.some(({ notice }) => !notice)) return "noticing";
  const aware = present.filter((victim) => isAware(hazard, victim));
  if (!aware.length) return "sprung";
  return aware.length === present.length && !hazard.disarm ? "avoided" : "found";
}

/** Whom it reaches if it springs: whoever noticed it stands clear, unless they failed to disarm it. */
export const isExposed = ({ out, notice, disarm }: Victim): boolean => !out && (!notice?.success || disarm !== null);

/** The next rule that a victim has to meet, if any. One that is only for the caught skips whoever has escaped another. */
export function nextRule({ rules }: Hazard, { exempt, outcomes }: Victim): number | undefined {
  const last = outcomes.at(-1)?.rule ?? -1;
  const hasEscaped = outcomes.some(({ test }) => test?.success);
  const next = rules.findIndex(
    ({ when }, index) => index > last && !exempt.includes(index) && !(hasEscaped && when.whom === "caught"),
  );
  return next < 0 ? undefined : next;
}

/** Each rule has a step of its own, so that a late click cannot answer for the next one. */
export const resistStep = (rule: number): string => `resist${rule}_`;

/** The ledger key under which one rule lands on the victim at a place. */
export const outcomeKey = (at: number, { rule }: Outcome): string => `hit${at}r${rule}`;

/** Who has yet to roll, and at which step. Nobody has to try disarming. */
export function awaitedIn(hazard: Hazard, run: HazardRun): (Wait & { step: string })[] {
  const stage = stageOf(hazard, run);
  return run.victims.flatMap((victim, at) => {
    const { who, out, notice } = victim;
    if (out) return [];
    if (stage === "noticing" && !notice) return { step: "notice", at, who };
    if (stage === "found" && hazard.disarm && isAware(hazard, victim))
      return { step: "disarm", at, who, voluntary: true };
    const rule = stage === "sprung" && isExposed(victim) ? nextRule(hazard, victim) : undefined;
    return rule === undefined ? [] : { step: resistStep(rule), at, who };
  });
}

/** The test that each step holds, by the step's name, in order. */
export function testsOf({ notice, disarm, rules }: Hazard): { step: string; purpose: Purpose; word: Word }[] {
  const all = [
    { step: "notice", purpose: "notice" as const, word: notice },
    { step: "disarm", purpose: "disarm" as const, word: disarm },
    ...rules.map(({ resisted }, index) => ({ step: resistStep(index), purpose: "resist" as const, word: resisted })),
  ];
  return all.flatMap(({ word, ...test }) => (word ? { ...test, word } : []));
}

/** Whether a victim may yet have to make the test of a step. */
export function mayOwe(hazard: Hazard, run: HazardRun, victim: Victim, step: string): boolean {
  const stage = stageOf(hazard, run);
  if (victim.out || stage === "avoided" || stage === "disarmed" || attemptAt(victim, step)) return false;
  if (step === "notice") return stage === "noticing";
  const mayDisarm = stage !== "sprung" && Boolean(hazard.disarm) && (!victim.notice || isAware(hazard, victim));
  if (step === "disarm") return mayDisarm;
  const next = nextRule(hazard, victim) ?? Infinity;
  const isAhead = hazard.rules.some((_rule, index) => index >= next && resistStep(index) === step);
  return isAhead && (mayDisarm || isExposed(victim));
}

/** What a victim rolled at a step. */
export function attemptAt(victim: Victim | undefined, step: string): Attempt | null {
  if (step === "notice" || step === "disarm") return victim?.[step] ?? null;
  return victim?.outcomes.find(({ rule }) => resistStep(rule) === step)?.test ?? null;
}
