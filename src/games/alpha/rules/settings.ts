import { measure, whole } from "#engine/check.ts";

/** The rules that a world may change. */
export interface RuleSettings {
  /** C4: points to build a character with. */
  points: number;
  /** C4: the most points that disadvantages may give back, without the minus sign. */
  disadvantageLimit: number;
  /** C6: the most PE that one adventure gives. */
  maxPeAward: number;
  /** C6: PE that buy one point. */
  pePerPoint: number;
  /** K1: a turn on the world clock. */
  turnSeconds: number;
  /** K6: everyone has 3 × PdF shots. */
  limitedAmmo: boolean;
  /** K7: PdF has a range in metres. */
  limitedRange: boolean;
  /** Attacking with a damage type that is not one's own is FA−1, unless one has Adaptador. */
  ownDamageType: boolean;
  /** D5: how long a medic who failed must wait. */
  medicineWaitHours: number;
  /** D7: two hours of rest restore R of PV and of PM. */
  shortRest: boolean;
}

export const DEFAULT_SETTINGS: Readonly<RuleSettings> = Object.freeze({
  points: 5,
  disadvantageLimit: 3,
  maxPeAward: 10,
  pePerPoint: 10,
  turnSeconds: 10,
  limitedAmmo: false,
  limitedRange: false,
  ownDamageType: false,
  medicineWaitHours: 1,
  shortRest: false,
});

/** Seconds on the world clock. */
export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** One setting, or its default. Throws if a number is out of range. */
export function setting<K extends keyof RuleSettings>(settings: Partial<RuleSettings>, key: K): RuleSettings[K] {
  const value = settings[key] ?? DEFAULT_SETTINGS[key];
  if (key === "medicineWaitHours") measure(key, value);
  else if (key === "turnSeconds" || key === "pePerPoint") whole(key, value, 1);
  else if (typeof DEFAULT_SETTINGS[key] === "number") whole(key, value);
  return value;
}
