import { readCharacter, snapshotOf } from "#host/executor/snapshot.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { ALPHA } from "#alpha/game.ts";
import { alphaData } from "./actor.ts";

/** An actor as the rules take it, or a refusal for anything else that a macro or a target may bring. */
export const alphaCharacter = (actor: Actor | null | undefined): AlphaCharacter =>
  readCharacter(ALPHA, alphaData(actor).parent);

/** The present, with some actors or UUIDs. Those that are gone are left out. */
export const alphaSnapshot = (...involved: (Actor | string | null | undefined)[]): AlphaSnapshot =>
  snapshotOf(ALPHA, involved);
