/** What happens at 0 PV. Every moment is in seconds on the world clock. */
import { face, finite, oneOf } from "#engine/check.ts";
import { HOUR, setting, type RuleSettings } from "./settings.ts";

/** D1: Muito Fraco, Inconsciente, Quase Morto and Morto, mildest first. */
export const DEATH_STATES = ["weak", "unconscious", "dying", "dead"] as const;
export type DeathState = (typeof DEATH_STATES)[number];

/** Stored on a character at 0 PV. Anyone else has null. */
export interface Death {
  state: DeathState;
  /** When the unconscious wake or the dying run out of time. Null otherwise, and once the narrator has been asked. */
  until: number | null;
  /** D4: Medicina has already bought its 4 hours. */
  treated: boolean;
  /** D5: medics who failed, and when each may try again. */
  waits: { medic: string; until: number }[];
}

/** D1: the death test. */
export function deathState(die: number): DeathState {
  return face("die", die) === 1 ? "weak" : die <= 3 ? "unconscious" : die <= 5 ? "dying" : "dead";
}

/** D6: whether a new result replaces the present one. If it is "dying", `enterDeath` then needs two dice. */
export function worsens(death: Death | null, state: DeathState): boolean {
  const rank = DEATH_STATES.indexOf(oneOf("state", state, DEATH_STATES));
  return !death || rank > DEATH_STATES.indexOf(death.state);
}

/** D1, D3, D4, D6: puts a character in a state, rolled or chosen, unless the present one is as bad or worse. */
export function enterDeath(
  { death = null, state, now, dice = [] }: { death?: Death | null; state: DeathState; now: number; dice?: number[] },
  settings: Partial<RuleSettings> = {},
): Death {
  finite("now", now);
  if (!worsens(death, state)) return death as Death;
  let until = state === "unconscious" ? now + HOUR : null;
  if (state === "dying")
    until = now + (face("dice", dice[0]) + face("dice", dice[1])) * setting(settings, "turnSeconds");
  return { state, until, treated: false, waits: death?.waits ?? [] };
}

/** D3, D4: what is left of a countdown, a begun turn counting as one; null if none is running. */
export function timeLeft(
  death: Death | null,
  now: number,
  settings: Partial<RuleSettings> = {},
): { seconds: number; turns: number } | null {
  if (typeof death?.until !== "number") return null;
  const seconds = Math.max(0, death.until - finite("now", now));
  return { seconds, turns: Math.ceil(seconds / setting(settings, "turnSeconds")) };
}

export type MedicineRefusal = "notDown" | "dead" | "self" | "treated" | "timeUp" | "wait";

/** D2–D5: why this medic cannot try Medicina now, or null if they can. `self` says that medic and patient are one. */
export function medicineRefusal(attempt: {
  death: Death | null;
  medic: string;
  self?: boolean;
  now: number;
}): MedicineRefusal | null {
  const { death, medic, self, now } = attempt;
  finite("now", now);
  if (!death) return "notDown";
  if (death.state === "dead") return "dead";
  if (self) return "self";
  if (death.treated) return "treated";
  if (death.state === "dying" && (death.until ?? now) <= now) return "timeUp";
  return death.waits.some((wait) => wait.medic === medic && wait.until > now) ? "wait" : null;
}

/**
 * D2–D5: what a Medicina test does, and the patient's PV after it. A success brings the weak and the unconscious back
 * with 1 PV and gives the dying 4 more hours; a failure makes that medic wait. Ask `medicineRefusal` first.
 */
export function applyMedicine(
  { death, medic, success, now }: { death: Death; medic: string; success: boolean; now: number },
  settings: Partial<RuleSettings> = {},
): { death: Death | null; pv: number } {
  finite("now", now);
  if (death.state === "dead") return { death, pv: 0 };
  if (!success) {
    const wait = { medic, until: now + setting(settings, "medicineWaitHours") * HOUR };
    return { death: { ...death, waits: [...death.waits.filter((other) => other.medic !== medic), wait] }, pv: 0 };
  }
  if (death.state !== "dying") return { death: null, pv: 1 };
  return { death: { ...death, until: Math.max(death.until ?? now, now) + 4 * HOUR, treated: true }, pv: 0 };
}
