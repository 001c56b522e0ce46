/** H4–H7, H9: what a character's wounds and traumas say, how they end, and the time that passes over them. */
import { moved, removeItem, set, setStatus, type Change, type Update } from "#engine/change.ts";
import { hasStatus, poolOf } from "#engine/character.ts";
import { clockOf } from "#engine/snapshot.ts";
import { secondsLeft, secondsSince, settledStamp, startTimer, tick } from "#engine/time.ts";
import { ATTRIBUTES } from "#age/rules/attributes.ts";
import type { AgeCharacter, AgeSnapshot } from "#age/character/rules/character.ts";
import { canAdventure, untilWeeklyTest } from "#age/rules/harm.ts";
import { itemsOfType, type TraumaSystem } from "#age/character/rules/items.ts";

/** The kinds of test that a wound can hinder. */
export const WOUND_SCOPES = [...ATTRIBUTES, "attack", "casting", "all"] as const;
export type WoundScope = (typeof WOUND_SCOPES)[number];

/** H9: a short rest is late from this many seconds after the harm. */
export const TOO_LATE_SECONDS = 3601;

/** H4. */
export const isLaidUp = (character: AgeCharacter): boolean =>
  !canAdventure({
    wounds: itemsOfType(character, "age-wound").length,
    constitution: character.numbers.attributes.constitution,
  });

export const knocksOut = ({ kind }: Pick<TraumaSystem, "kind">): boolean => kind === "coma" || kind === "unconscious";

/** H6: a coma whose third failure waits for the narrator's word. */
export const awaitsRuling = ({ kind, failures, permanent }: TraumaSystem): boolean =>
  kind === "coma" && failures >= 3 && !permanent;

/** The weekly test that a trauma calls for, if any. */
export function weeklyTestOf(trauma: TraumaSystem): "coma" | "amnesia" | null {
  const { kind, permanent } = trauma;
  return !permanent && !awaitsRuling(trauma) && (kind === "coma" || kind === "amnesia") ? kind : null;
}

export const isWeekDue = (trauma: TraumaSystem): boolean =>
  Boolean(weeklyTestOf(trauma) && !untilWeeklyTest({ elapsed: trauma.elapsed.seconds, rolled: trauma.weeks }));

/** H9: whether Saúde last fell over an hour ago. Harm of an unknown time is given the benefit of the doubt. */
export const isLateForRest = (snapshot: AgeSnapshot, { id, system: { rest } }: AgeCharacter): boolean =>
  Boolean(rest.timer.world) && secondsLeft(rest.timer, clockOf(snapshot, id)) < 1;

/** H9: fresh harm starts the hour, and allows another short rest. */
export function settleRestHour(
  { id, system: { rest } }: AgeCharacter,
  update: Update,
  snapshot: AgeSnapshot,
): Change[] {
  const move = moved(update, "health");
  if (move && move.to < move.from) {
    const timer = startTimer(TOO_LATE_SECONDS, "second", clockOf(snapshot, id));
    return [set("system.rest.timer", timer), set("system.rest.taken", false)];
  }
  const timer = rest.timer.left ? tick(rest.timer, clockOf(snapshot, id)) : rest.timer;
  return timer === rest.timer ? [] : [set("system.rest.timer", timer)];
}

/** H4, H5: healing to full Saúde ends wounds, and the faint that came with one. A raised maximum is no healing. */
function heals(character: AgeCharacter, update: Update): boolean {
  const { value, max } = poolOf(character, "health");
  if (value < max || (moved(update, "health")?.asked ?? 0) <= 0 || hasStatus(character, "dead")) return false;
  return !update.tags.includes("byHand") || max === update.before.numbers.max.health;
}

/** H5: a character wakes when the last trauma that kept them out goes. An undo puts the status right by itself. */
function wakes(character: AgeCharacter, { steps, tags }: Update): boolean {
  const items = steps.flatMap((step) => (step.op === "delete" && step.name === "Item" ? step.data : []));
  const keepsOut = (holder: Pick<AgeCharacter, "items">): boolean =>
    itemsOfType(holder, "age-trauma").some(({ system }) => knocksOut(system));
  return keepsOut({ items }) && !keepsOut(character) && !tags.includes("undo");
}

export function settleWounds(character: AgeCharacter, update: Update, snapshot: AgeSnapshot): Change[] {
  const changes: Change[] = [];
  const healed = heals(character, update);
  if (healed) changes.push(...itemsOfType(character, "age-wound").map(removeItem));
  for (const trauma of itemsOfType(character, "age-trauma")) {
    const { kind, elapsed } = trauma.system;
    if (healed && kind === "unconscious") changes.push(removeItem(trauma));
    if (kind !== "coma" && kind !== "amnesia") continue;
    const clock = clockOf(snapshot, character.id);

    const value = { ...settledStamp(elapsed, clock), seconds: elapsed.seconds + secondsSince(elapsed, clock) };
    changes.push({ op: "set", item: trauma.id, path: "system.elapsed", value });
  }
  if (hasStatus(character, "unconscious") && wakes(character, update)) changes.push(setStatus("unconscious", false));
  return changes;
}
