/** Losing and regaining PV and PM. */
import { measure, oneOf, whole } from "#engine/check.ts";
import type { Death } from "#alpha/rules/death-table.ts";
import { hungryMax } from "#alpha/rules/derived.ts";
import type { Body, Vitals } from "#alpha/rules/privation.ts";
import { setting, type RuleSettings } from "#alpha/rules/settings.ts";

/** K2, D1, D6: PV stop at 0. Damage that reaches 0, or lands there, calls for a death test, unless on the dead. */
export function takeDamage({ pv, damage, death }: { pv: number; damage: number; death?: Death | null }): {
  pv: number;
  lost: number;
  deathTest: boolean;
} {
  const lost = Math.min(whole("pv", pv), whole("damage", damage));
  return { pv: pv - lost, lost, deathTest: damage > 0 && lost === pv && death?.state !== "dead" };
}

/** "magic" covers healing spells and healing items. */
export const HEALING_SOURCES = ["magic", "mundane", "resurrection"] as const;
export type HealingSource = (typeof HEALING_SOURCES)[number];

export interface Healing {
  pv: number;
  maxPv: number;
  amount: number;
  death?: Death | null;
  source?: HealingSource;
}

/** D4, D5: healing works at once and ends a death state, but the dying need magic and the dead resurrection. */
export function heal({ pv, maxPv, amount, death = null, source = "magic" }: Healing): {
  pv: number;
  gained: number;
  death: Death | null;
  refusal: "dead" | "needsMagic" | null;
} {
  oneOf("source", source, HEALING_SOURCES);
  const gained = Math.max(0, Math.min(whole("amount", amount), whole("maxPv", maxPv) - whole("pv", pv)));
  if (death?.state === "dead" && source !== "resurrection") return { pv, gained: 0, death, refusal: "dead" };
  if (death?.state === "dying" && source === "mundane") return { pv, gained: 0, death, refusal: "needsMagic" };
  return { pv: pv + gained, gained, death: gained ? null : death, refusal: null };
}

/** D2–D5, V6: whether a character can move, fight, use magic and spend PM. One who cannot is defenceless (K4). */
export function canAct({ pv, death, asleep }: { pv: number; death?: Death | null; asleep?: number }): boolean {
  return whole("pv", pv) > 0 && !death && !asleep;
}

/** K11: Perto da Morte is PV from 1 to R, and at most 5. */
export function nearDeath({ pv, R }: { pv: number; R: number }): boolean {
  return whole("pv", pv) <= Math.min(whole("R", R), 5) && pv > 0;
}

/** D7: the hours of a night's rest, and of a short one. */
export const REST_HOURS = { full: 8, short: 2 } as const;

/**
 * D7, V5, V6: a night's rest restores all PV and PM, ends sleeplessness and, unless `noFood`, gives back the R lost to
 * hunger. By setting, every 2 full hours of a shorter rest restore R of each. No PV or PM return at 0 PV.
 * The clock is not moved: pass the time afterwards.
 */
export function rest(
  { state, body, hours }: { state: Vitals; body: Body & { noFood?: boolean }; hours: number },
  settings: Partial<RuleSettings> = {},
): { state: Vitals; pvGained: number; pmGained: number; refusal: "tooShort" | "down" | null } {
  const full = measure("hours", hours) >= REST_HOURS.full;
  const spells = setting(settings, "shortRest") ? Math.floor(hours / REST_HOURS.short) : 0;
  const refusal = !full && !spells ? "tooShort" : whole("pv", state.pv) ? null : "down";
  const next = { ...state };
  if (full) next.awake = next.asleep = 0;
  if (full && !body.noFood) Object.assign(next, { hunger: 0, lostR: 0, starved: false });
  const most = refusal ? 0 : full ? Infinity : spells * Math.max(0, whole("R", body.R) - next.lostR);
  const gain = (now: number, max: number): number => Math.max(0, Math.min(most, hungryMax(max, next.lostR) - now));
  const pvGained = gain(state.pv, body.maxPv);
  const pmGained = gain(whole("pm", state.pm), body.maxPm);
  return { state: { ...next, pv: state.pv + pvGained, pm: state.pm + pmGained }, pvGained, pmGained, refusal };
}
