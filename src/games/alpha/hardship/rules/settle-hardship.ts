/** V4–V6: each hardship remembers how far it has been charged, and a lifted one leaves no counter behind. */
import { set, type Change, type Update } from "#engine/change.ts";
import { hasStatus } from "#engine/character.ts";
import { sameJson } from "#engine/json.ts";
import { NO_STAMP, settledStamp, type Clock } from "#engine/time.ts";
import type { AlphaCharacter } from "#alpha/character/rules/character.ts";
import { airOf } from "#alpha/character/rules/statuses.ts";
import { NEEDS, NO_HARDSHIP, type Hardship, type Need } from "#alpha/rules/privation.ts";

/** The counters that each need runs. */
export const COUNTERS: Record<Need, readonly (keyof Hardship)[]> = {
  air: ["breathAtEase", "breathStrained", "choking"],
  food: ["hunger", "starved"],
  sleep: ["awake", "asleep"],
};

/** Whether passing time runs a need's counters. */
export function isRunning(character: AlphaCharacter, need: Need): boolean {
  const {
    system: { marks, hardship, death },
    numbers,
  } = character;
  if (death.state === "dead") return false;
  if (need === "air") return airOf(character) !== "free" && !numbers.profile.breathless;
  if (numbers.tireless) return false;
  return need === "food" ? marks.noFood : marks.noSleep || hardship.asleep > 0;
}

export function settleHardship(character: AlphaCharacter, update: Update, clock: Clock): Change[] {
  const { marks, hardship, charged } = character.system;
  const changes: Change[] = [];
  const clear = (keys: readonly (keyof Hardship)[]): void => {
    for (const key of keys) if (hardship[key]) changes.push(set(`system.hardship.${key}`, NO_HARDSHIP[key]));
  };
  if (airOf(character) === "free") clear(COUNTERS.air);
  if (!marks.noFood) clear(COUNTERS.food);
  if (!marks.noSleep) clear(["awake"]);
  if (hardship.asleep && !hasStatus(character, "asleep")) clear(["asleep"]);

  for (const need of NEEDS) {
    const stamp = charged[need];
    if (!isRunning(character, need)) {
      if (stamp.world) changes.push(set(`system.charged.${need}`, NO_STAMP));
      continue;
    }
    // Time whose charge is undone is forgiven, unless the clock went back with it.
    const restarts = clock.arrived || stamp.world !== clock.world || update.tags.includes("undo");
    const next = restarts ? settledStamp(stamp, clock) : stamp;
    if (!sameJson(next, stamp)) changes.push(set(`system.charged.${need}`, next));
    if (need === "air" && !charged.turnSeconds) changes.push(set("system.charged.turnSeconds", clock.turnSeconds));
  }
  return changes;
}
