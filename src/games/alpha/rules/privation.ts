/**
 * How one character's breath, hunger, sleep and death countdown run. Everything depends on the counters alone and
 * happens when one reaches a mark, which is why it makes no difference how a stretch of time is cut up.
 */
import { oneOf, whole } from "#engine/check.ts";
import type { Death } from "./death-table.ts";
import { hungryMax } from "./derived.ts";
import { DAY, HOUR } from "./settings.ts";
import type { Traits } from "./traits.ts";
import type { Stamp } from "#engine/time.ts";

/** The counters to store on a character. Times are whole seconds. */
export interface Hardship {
  /** V4: time without air, at ease and under strain, and then time since the breath ran out. */
  breathAtEase: number;
  breathStrained: number;
  choking: number;
  /** V5: time without food or water, the R it has cost, and whether it has brought 0 PV. */
  hunger: number;
  lostR: number;
  starved: boolean;
  /** V6: time kept awake, and what is left of a sleep that could not be resisted. */
  awake: number;
  asleep: number;
}

export const NO_HARDSHIP: Readonly<Hardship> = Object.freeze({
  breathAtEase: 0,
  breathStrained: 0,
  choking: 0,
  hunger: 0,
  lostR: 0,
  starved: false,
  awake: 0,
  asleep: 0,
});

/** All that time can change in a character. */
export interface Vitals extends Hardship {
  pv: number;
  pm: number;
  death: Death | null;
}

/** A character when fed: the stored R, with `fullPv` and `fullPm` of `deriveSheet`. */
export interface Body {
  R: number;
  maxPv: number;
  maxPm: number;
}

/** V4: breathing freely, holding the breath at ease, or holding it in a fight or an effort. */
export const AIR = ["free", "atEase", "strained"] as const;
export type Air = (typeof AIR)[number];

/** What the narrator has marked. Lifting a mark clears its counters, though lost R waits for a night's rest. */
export interface Conditions extends Body {
  air?: Air;
  noFood?: boolean;
  noSleep?: boolean;
  profile?: Traits;
}

/** Something that the passing of time did. */
export type Happening =
  | { kind: "outOfBreath" | "wokeUp" }
  /** D3: an hour's rest gave 1 PV. */
  | { kind: "cameRound" }
  /** D4: the narrator must say whether the dying character dies. */
  | { kind: "timeUp" }
  /** PV and PM are what is left, and R is after hunger. */
  | { kind: "choked" | "weakened" | "starved"; pv: number; pm: number; R: number }
  | { kind: "died"; cause: "air" | "food" }
  | { kind: "sleepTest"; die: number; value: number; modifier: number; success: boolean }
  | { kind: "fellAsleep"; dice: number[]; hours: number };

/** A character being run through time. `state` is a private copy that the functions below change in place. */
export interface Subject {
  state: Vitals;
  conditions: Conditions;
  /** Always "free" for those who do not breathe. */
  air: Air;
  turn: number;
  now: number;
}

/** V4: each point of R holds the breath for five minutes at ease, or one turn under strain. */
const EASE = 300;

/** Checks and copies a character, clearing the counters of whatever is no longer marked. */
export function subjectOf(given: Partial<Vitals>, conditions: Conditions, now: number, turn: number): Subject {
  const state = { ...NO_HARDSHIP, death: null, ...given } as Vitals;
  for (const key of ["R", "maxPv", "maxPm"] as const) whole(key, conditions[key]);
  for (const key of ["pv", "pm", ...Object.keys(NO_HARDSHIP)]) if (key !== "starved") whole(key, state[key as "pv"]);
  const marked = oneOf("air", conditions.air ?? "free", AIR);
  const air = conditions.profile?.breathless ? "free" : marked;
  if (air === "free") state.breathAtEase = state.breathStrained = state.choking = 0;
  if (!conditions.noFood) Object.assign(state, { hunger: 0, starved: false });
  if (!conditions.noSleep) state.awake = 0;
  return { state, conditions, air, turn, now };
}

const currentR = ({ state, conditions }: Subject): number => Math.max(0, conditions.R - state.lostR);

/** V6: the R that resists sleep, where R0 counts as R1. */
const sleepR = (subject: Subject): number => Math.max(1, currentR(subject));

/** Someone at 0 PV is past fighting sleep. */
const keepsAwake = ({ state, conditions }: Subject): boolean => !!conditions.noSleep && !state.asleep && state.pv > 0;

/** V4: seconds of breath left at the present effort, 0 or less once it is gone. Both efforts drain one reserve. */
export function breathLeft(subject: Subject): number {
  const { state, turn, air } = subject;
  const reserve = (currentR(subject) * EASE - state.breathAtEase) * turn - state.breathStrained * EASE;
  return Math.ceil(reserve / (air === "strained" ? EASE : turn));
}

/** D3, D4: when the death state next changes. Nobody comes round while without air or starved. */
function deathDue({ state: { death, starved }, air }: Subject): number {
  return death?.state === "unconscious" && (air !== "free" || starved) ? Infinity : (death?.until ?? Infinity);
}

/** Seconds from `elapsed` to the next whole `period` after the first `free` ones. */
const toMark = (elapsed: number, period: number, free = 0): number =>
  (Math.max(free, Math.floor(elapsed / period)) + 1) * period - elapsed;

/** V5, V6: seconds until hunger next does harm, and until the next test against sleep. */
export const untilHunger = ({ state, conditions }: Subject): number => toMark(state.hunger, DAY, conditions.R);
export const untilSleepTests = (subject: Subject): number => toMark(subject.state.awake, HOUR, 12 * sleepR(subject));

/** The next moment at which something happens to this character; Infinity if nothing will. */
export function nextMoment(subject: Subject): number {
  const { state, conditions, now } = subject;
  if (state.death?.state === "dead") return Infinity;
  let wait = Math.min(Math.max(1, Math.ceil(deathDue(subject) - now)), state.asleep || Infinity);
  if (subject.air !== "free") {
    const left = breathLeft(subject);
    wait = Math.min(wait, left > 0 ? left : toMark(state.choking, subject.turn));
  }
  if (conditions.noFood) wait = Math.min(wait, untilHunger(subject));
  if (keepsAwake(subject)) wait = Math.min(wait, untilSleepTests(subject));
  return now + wait;
}

type Tell = (happening: Happening) => void;

function die({ state }: Subject, cause: "air" | "food", tell: Tell): void {
  state.death = { state: "dead", until: null, treated: false, waits: [] };
  tell({ kind: "died", cause });
}

function harm(
  subject: Subject,
  kind: "choked" | "weakened" | "starved",
  maxPv: number,
  maxPm: number,
  tell: Tell,
): void {
  const { state } = subject;
  state.pv = Math.min(state.pv, maxPv);
  state.pm = Math.min(state.pm, maxPm);
  tell({ kind, pv: state.pv, pm: state.pm, R: currentR(subject) });
}

/** V4: once the breath is gone, 1 PV a turn; a turn that finds 0 PV kills. */
function suffocate(subject: Subject, seconds: number, tell: Tell): void {
  const { state } = subject;
  if (breathLeft(subject) > 0) {
    state[subject.air === "strained" ? "breathStrained" : "breathAtEase"] += seconds;
    if (breathLeft(subject) <= 0) tell({ kind: "outOfBreath" });
  } else if ((state.choking += seconds) % subject.turn === 0) {
    if (state.pv) harm(subject, "choked", state.pv - 1, state.pm, tell);
    else die(subject, "air", tell);
  }
}

/** V5: after R days, each day takes 1 R; the day after R0 brings 0 PV, and the next one kills. */
function starve(subject: Subject, seconds: number, tell: Tell): void {
  const { state, conditions } = subject;
  state.hunger += seconds;
  if (state.hunger % DAY || state.hunger <= conditions.R * DAY) return;
  if (currentR(subject)) {
    state.lostR++;
    harm(subject, "weakened", hungryMax(conditions.maxPv, state.lostR), hungryMax(conditions.maxPm, state.lostR), tell);
  } else if (state.starved && !state.pv) die(subject, "food", tell);
  else {
    state.starved = true;
    harm(subject, "starved", 0, 0, tell);
  }
}

/**
 * Moves a character on to `moment`, which is no later than `nextMoment`. Returns the test against sleep that falls
 * due then, if any (V6): R, at −1 for each full hour past 12 × R.
 */
export function advance(subject: Subject, moment: number, tell: Tell): { value: number; modifier: number } | null {
  const { state } = subject;
  const seconds = moment - subject.now;
  const alive = (): boolean => state.death?.state !== "dead";
  const watching = keepsAwake(subject);
  subject.now = moment;
  if (!alive()) return null;
  if (watching) state.awake += seconds;
  if (state.asleep && !(state.asleep -= seconds)) tell({ kind: "wokeUp" });
  if (state.death && deathDue(subject) <= moment) {
    const dying = state.death.state === "dying";
    state.death = dying ? { ...state.death, until: null } : null;
    if (!dying) state.pv ||= 1;
    tell({ kind: dying ? "timeUp" : "cameRound" });
  }
  if (subject.air !== "free") suffocate(subject, seconds, tell);
  if (subject.conditions.noFood && alive()) starve(subject, seconds, tell);
  if (!watching || !state.pv || state.awake % HOUR) return null;
  const value = sleepR(subject);
  const modifier = 12 * value - state.awake / HOUR;
  return modifier < 0 ? { value, modifier } : null;
}

export const NEEDS = ["air", "food", "sleep"] as const;
export type Need = (typeof NEEDS)[number];

/** `turnSeconds` is the length of the turns in which the breath has been counted. */
export type Charged = Record<Need, Stamp> & { turnSeconds: number };
