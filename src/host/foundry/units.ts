/** Metres in a unit, rounded as game books do: a square of 5 feet is one of 1.5 m. */
const UNITS: [names: RegExp, metres: number][] = [
  [/^(ft|f(oo|ee)t|p[eé]s?|['’′])$/, 0.3],
  [/^(yds?|yards?|jd|jardas?)$/, 0.9],
  [/^(mi|miles?|milhas?)$/, 1600],
  [/^(kms?|kilomet(er|re)s?|(qu|k)il[oôó]metros?)$/, 1000],
  [/^(cm|centimet(er|re)s?|cent[ií]metros?)$/, 0.01],
  [/^(sq|squares?|spaces?|hex(es)?|quadrados?|casas?|hex[aá]gonos?)$/, 1.5],
];

const known = new Map<string, number>();

/** A length in a scene's units, which are whatever the narrator typed, in metres. Any other unit counts as a metre. */
export function toMetres(length: number, units: string): number {
  let metres = known.get(units);
  if (metres === undefined) {
    const name = units.trim().toLowerCase().replace(/\.$/, "");
    known.set(units, (metres = UNITS.find(([names]) => names.test(name))?.[1] ?? 1));
  }
  // To the millimetre, so that a target at the very end of a range is within it.
  return Math.round(length * metres * 1000) / 1000;
}
