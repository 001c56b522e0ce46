/** A character as the arithmetic of hardship and rest takes it. */
import { hasStatus, poolOf } from "#engine/character.ts";
import type { Clock } from "#engine/time.ts";
import type { AlphaCharacter } from "./character.ts";
import { pvOf } from "./fallen.ts";
import { airOf } from "./statuses.ts";
import type { Conditions, Vitals } from "#alpha/rules/privation.ts";

/** The character when fed, with its marks. */
export function conditionsOf(character: AlphaCharacter): Conditions {
  const { system, numbers } = character;
  return {
    ...system.marks,
    air: airOf(character),
    ...(numbers.tireless && { noFood: false, noSleep: false }),
    R: numbers.fedStats.R,
    maxPv: numbers.fed.health,
    maxPm: numbers.fed.mana,
    profile: numbers.profile,
  };
}

/** V4: breath that is counted in turns is as many turns as it was, whatever a turn now lasts. */
export function vitalsOf(character: AlphaCharacter, { turnSeconds }: Clock): Vitals {
  const { hardship, charged, death } = character.system;
  const inTurns = (seconds: number): number =>
    Math.floor((seconds * turnSeconds) / (charged.turnSeconds || turnSeconds));
  // The countdown of the dying runs by itself, and ends in a question.
  const until = death.state === "unconscious" ? death.timer.at + death.timer.left : null;
  return {
    ...hardship,
    breathStrained: inTurns(hardship.breathStrained),
    choking: inTurns(hardship.choking),
    asleep: hasStatus(character, "asleep") ? hardship.asleep : 0,
    pv: pvOf(character),
    pm: poolOf(character, "mana").value,
    death: death.state === "none" ? null : { state: death.state, until, treated: death.treated, waits: [] },
  };
}
