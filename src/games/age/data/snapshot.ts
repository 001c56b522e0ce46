import { readCharacter, snapshotOf } from "#host/executor/snapshot.ts";
import type { AgeCharacter, AgeSnapshot } from "#age/character/rules/character.ts";
import { AGE } from "#age/game.ts";
import { ageData } from "./actor.ts";

/** An actor as the rules take it, or a refusal for anything else that a macro or a target may bring. */
export const ageCharacter = (actor: Actor | null | undefined): AgeCharacter =>
  readCharacter(AGE, ageData(actor).parent);

/** The present, with some actors or UUIDs. Those that are gone are left out. */
export const ageSnapshot = (...involved: (Actor | string | null | undefined)[]): AgeSnapshot =>
  snapshotOf(AGE, involved);
