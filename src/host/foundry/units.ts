import { Refusal } from "#host/notices.ts";

/** Metres in a unit, rounded as game books do: a square of 5 feet is one of 1.5 m. */
const UNITS: [names: RegExp, metres: number][] = [
  [/^(m|mts?|met(er|re|ro)s?)?$/, 1],
  [/^(ft|f(oo|ee)t|p[eé]s?|['’′])$/, 0.3],
  [/^(yds?|yards?|jd|jardas?)$/, 0.9],
  [/^(mi|miles?|milhas?)$/, 1600],
  [/^(kms?|kilomet(er|re)s?|(qu|k)il[oôó]metros?)$/, 1000],
  [/^(cm|centimet(er|re)s?|cent[ií]metros?)$/, 0.01],
  [/^(sq|squares?|spaces?|hex(es)?|quadrados?|casas?|hex[aá]gonos?)$/, 1.5],
];

const known = new Map<string, number | undefined>();
let taught: Record<string, number> = {};

export const unitName = (units: string): string => units.trim().toLowerCase().replace(/\.$/, "");

/** Takes the metres in each unit that the narrator was asked about, by its `unitName`. */
export function teachUnits(lengths: Record<string, number>): void {
  taught = lengths;
  known.clear();
}

export const isUsualUnit = (units: string): boolean => UNITS.some(([names]) => names.test(unitName(units)));

function metresIn(units: string): number | undefined {
  if (!known.has(units)) {
    const name = unitName(units);
    const answer = Object.hasOwn(taught, name) ? taught[name] : undefined;
    known.set(units, UNITS.find(([names]) => names.test(name))?.[1] ?? answer);
  }
  return known.get(units);
}

export const isKnownUnit = (units: string): boolean => metresIn(units) !== undefined;

/** A length in a scene's units, which are whatever the narrator typed, in metres. A unit of unknown length is refused. */
export function toMetres(length: number, units: string): number {
  const metres = metresIn(units);
  if (metres === undefined) throw new Refusal("Scene.UnitUnknown", { unit: units });
  // To the millimetre, so that a target at the very end of a range is within it.
  return Math.round(length * metres * 1000) / 1000;
}
