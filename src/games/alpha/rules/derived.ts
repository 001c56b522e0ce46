import { checkCharacteristics, type Characteristics } from "./characteristics.ts";
import { whole } from "#engine/check.ts";
import { setting, type RuleSettings } from "./settings.ts";
import { sum, swiftness, term, type Sum } from "./sums.ts";
import type { Traits } from "./traits.ts";

const LIFT_KG = [100, 350, 900, 2000, 5000];

/** C3: the most that a Força lifts. */
export function liftKg(F: number): number {
  return LIFT_KG[whole("F", F)] ?? 10_000 * 2 ** (F - 5);
}

/** V5: a maximum of PV or PM once hunger has taken `lostR` points of Resistência. Never under 1. */
export function hungryMax(max: number, lostR: number): number {
  return Math.max(whole("max", max) - 5 * whole("lostR", lostR), Math.min(max, 1));
}

/** C2: 5 × R, with R two higher for each purchase of the extra; 1 at R0. A typed maximum replaces the sum. */
function pool(R: number, id: "extraPv" | "extraPm", profile: Traits, typed?: number | null): Sum {
  if (typeof typed === "number") return sum(term("typed", whole("typed maximum", typed)));
  const usual = sum(term("R", R, 5), term(id, 2 * (profile[id] ?? 0), 5));
  return usual.total ? usual : sum(term("minimum", 1));
}

/** V1: 10 km/h for each point of the lower of H and R; 5 km/h if that is 0. */
function travel(H: number, R: number): Sum {
  return Math.min(H, R) ? sum(H <= R ? term("H", H, 10) : term("R", R, 10)) : sum(term("minimum", 5));
}

/** V1: 10 m a turn for each point of H, Aceleração and Teleporte included; 5 m at 0. */
function pace(H: number, profile: Traits): Sum {
  const usual = sum(term("H", H, 10), swiftness(profile, 10));
  return usual.total ? usual : sum(term("minimum", 5));
}

/** C2, C3, V1: the headline numbers of a character. */
export function derive(
  stats: Characteristics,
  profile: Traits = {},
): Record<"pv" | "pm" | "liftKg" | "travelKmh" | "metresPerTurn", number> {
  const sheet = deriveSheet({ stats, profile });
  return {
    pv: sheet.pv.total,
    pm: sheet.pm.total,
    liftKg: sheet.liftKg,
    travelKmh: sheet.travelKmh.total,
    metresPerTurn: sheet.metresPerTurn.total,
  };
}

export interface SheetInput {
  /** As stored: hunger never changes them. */
  stats: Characteristics;
  profile?: Traits;
  /** C2: maxima typed over the computed ones. */
  typedPv?: number | null;
  typedPm?: number | null;
  /** V5: Resistência lost to hunger. */
  lostR?: number;
}

export interface SheetNumbers {
  /** Resistência after hunger: the one to test. */
  R: number;
  /** Maxima after hunger. */
  pv: Sum;
  pm: Sum;
  /** Maxima when fed, which hardship and rest take. */
  fullPv: number;
  fullPm: number;
  liftKg: number;
  travelKmh: Sum;
  metresPerTurn: Sum;
  swimKmh: number;
  climbKmh: number;
  /** Null without Voo. */
  flyKmh: number | null;
  /** K1: what is added to the die. */
  initiative: Sum;
  /** K6: shots; null when unlimited. */
  ammo: number | null;
  /** K7: null when range is sight. */
  rangeMetres: number | null;
}

/** Every derived number of a sheet (C2, C3, K1, K6, K7, V1, V2, V5), with terms where it is a sum. */
export function deriveSheet(
  { stats, profile = {}, typedPv, typedPm, lostR = 0 }: SheetInput,
  settings: Partial<RuleSettings> = {},
): SheetNumbers {
  checkCharacteristics(stats);
  const { F, H, PdF } = stats;
  const R = Math.max(0, stats.R - lostR);
  const pv = pool(stats.R, "extraPv", profile, typedPv);
  const pm = pool(stats.R, "extraPm", profile, typedPm);
  const hungry = ({ total, terms }: Sum): Sum => sum(...terms, term("hunger", hungryMax(total, lostR) - total));
  const skilled = (specialist?: boolean): number => travel(specialist || profile.athletics ? H + 1 : H, R).total;
  const travelKmh = travel(H, R);
  return {
    R,
    pv: hungry(pv),
    pm: hungry(pm),
    fullPv: pv.total,
    fullPm: pm.total,
    liftKg: liftKg(F),
    travelKmh,
    metresPerTurn: pace(H, profile),
    swimKmh: skilled(profile.swimming) / (profile.amphibious ? 1 : 2),
    climbKmh: skilled(profile.climbing) / 4,
    flyKmh: profile.flight ? travelKmh.total : null,
    initiative: sum(term("H", H), swiftness(profile)),
    ammo: ammoCapacity(PdF, profile, settings),
    rangeMetres: rangeMetres(PdF, settings),
  };
}

/** K6: 3 × PdF shots, by setting or with Munição Limitada; otherwise null, for unlimited. */
export function ammoCapacity(PdF: number, profile: Traits = {}, settings: Partial<RuleSettings> = {}): number | null {
  whole("PdF", PdF);
  return profile.limitedAmmo || setting(settings, "limitedAmmo") ? 3 * PdF : null;
}

/** K7: by setting, 10 m at PdF1, doubling with each point (so 5 m at PdF0); otherwise null, for sight. */
export function rangeMetres(PdF: number, settings: Partial<RuleSettings> = {}): number | null {
  whole("PdF", PdF);
  return setting(settings, "limitedRange") ? 5 * 2 ** PdF : null;
}
