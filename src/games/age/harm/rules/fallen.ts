/** H1–H3: Saúde, the statuses of the fallen and the dying test that is owed, kept in agreement. */
import {
  adjust,
  drain,
  gainedStatus,
  lostStatus,
  moved,
  set,
  setStatus,
  type Change,
  type Update,
} from "#engine/change.ts";
import { hasStatus, isStanding, poolOf } from "#engine/character.ts";
import { stableId } from "#engine/json.ts";
import { clockOf } from "#engine/snapshot.ts";
import type { Phrase } from "#engine/text.ts";
import { NO_TIMER, startTimer, tick } from "#engine/time.ts";
import type { AgeCharacter, AgeSnapshot, OwedRoll } from "#age/character/rules/character.ts";
import { takeDamage } from "#age/rules/damage.ts";
import { dyingSeconds } from "#age/rules/harm.ts";

/** The tag of a blow that leaves its victim stable. */
export const NON_LETHAL = "nonLethal";

/** The statuses of someone at 0 Saúde, worst first. All of them are defeated, and have one of the others at most. */
export const FALLEN = ["dead", "dying", "stable", "defeated"] as const;
export type Fallen = (typeof FALLEN)[number];

export const fallenStatus = (character: AgeCharacter): Fallen | undefined =>
  character.effects.length ? FALLEN.find((id) => hasStatus(character, id)) : undefined;

/** The objection to an attack, a spell or an attempt by someone who is dead, defeated, unconscious or stone. */
export function cannotAct(character: AgeCharacter): Phrase | undefined {
  const status = (["dead", "defeated", "unconscious", "petrified"] as const).find((id) => hasStatus(character, id));
  return status && { key: `Age.Harm.CannotAct.${status}`, about: character.id };
}

export const owe = (id: string, roll: OwedRoll | null): Change => set(`system.owed.${id}`, roll);

/** What a status that was ticked or cleared by hand, or a typed Saúde, asks for. "up" is back on their feet. */
function chosenByHand(character: AgeCharacter, update: Update, health: number): Fallen | "up" | undefined {
  const ticked = FALLEN.find((id) => gainedStatus(update, id));
  if (ticked && ticked !== "defeated") return ticked;
  if (ticked) return fallenStatus(character) ?? ticked;
  if (health) return moved(update, "health") && "up";
  const cleared = (id: Fallen): boolean => lostStatus(update, id) && !hasStatus(character, id);
  if (cleared("defeated")) return "up";
  return (cleared("dead") || cleared("dying")) && fallenStatus(character) === "defeated" ? "stable" : undefined;
}

function wantedStatus(character: AgeCharacter, update: Update, health: number): Fallen | "up" {
  const chosen = update.tags.includes("byHand") && chosenByHand(character, update, health);
  if (chosen) return chosen;
  const status = fallenStatus(character);
  return health && status !== "dead" ? "up" : (status ?? "defeated");
}

/** H3: the countdown starts when a character is dying, runs on their own clock, and ends when they are not. */
function countdown(character: AgeCharacter, dying: boolean, snapshot: AgeSnapshot): Change[] {
  const { countdown: timer } = character.system;
  if (!dying) return timer.world ? [set("system.countdown", NO_TIMER)] : [];
  const clock = clockOf(snapshot, character.id);
  const next = timer.world
    ? tick(timer, clock)
    : startTimer(dyingSeconds(character.numbers.attributes), "second", clock);
  return next === timer ? [] : [set("system.countdown", next)];
}

/** Format 1 let someone be marked dead with Saúde left. They keep it until something moves it. */
const diedWith = ({ before }: Update, health: number): boolean =>
  hasStatus(before, "dead") && poolOf(before, "health").value === health;

export function settleFall(character: AgeCharacter, update: Update, snapshot: AgeSnapshot): Change[] {
  const { fall, owed, extra } = character.system;
  const health = poolOf(character, "health").value;
  let status = wantedStatus(character, update, health);
  const tests = Object.keys(owed).filter((one) => owed[one] === "test");
  if (status === "up" && health && !fall && !tests.length && !fallenStatus(character))
    return countdown(character, false, snapshot);

  const nonLethal = !fall && update.tags.includes(NON_LETHAL);
  const follows = status === "defeated" && takeDamage({ health: 1, damage: 1, nonLethal, extra }).fall;
  if (follows === "stable") status = follows;
  const [owes, owing] = [follows === "dyingTest", owed[fall] === "test"];
  const id = status === "up" ? "" : !fall || (owes && !owing) ? stableId(update.id) : fall;

  const changes: Change[] = [];
  if (status === "up" ? !health : health && !diedWith(update, health))
    changes.push(health ? drain("health") : adjust("health", 1));
  for (const one of FALLEN.toReversed()) {
    const active = one === status || (one === "defeated" && status !== "up");
    if (active !== hasStatus(character, one)) changes.push(setStatus(one, active));
  }
  if (id !== fall) changes.push(set("system.fall", id));
  if (owes && !owing) changes.push(owe(id, "test"));
  for (const one of tests) if (!owes || one !== id) changes.push(owe(one, null));
  return [...changes, ...countdown(character, status === "dying", snapshot)];
}

export const canAct = (character: AgeCharacter): boolean => isStanding(character) && !cannotAct(character);
