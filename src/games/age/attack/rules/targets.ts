/** K7, K9: whom an attack or spell is aimed at, how far off they are, and the Defesa to beat. */
import type { Modifier } from "#engine/powers/modifiers.ts";
import type { Reaction } from "#engine/powers/reactions.ts";
import { present } from "#engine/procedure.ts";
import type { Term } from "#engine/terms.ts";
import type { Phrase } from "#engine/text.ts";
import { coveredDefense, type Cover } from "./hit.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import type { TestRecord } from "#age/test/rules/roll-test.ts";

/** What the host knows of a target besides its character. */
export interface Sighted {
  who: string;
  /** In metres, if it can be measured. */
  distance?: number | null;
  /** The user cannot see it, so is not told that distance. */
  unseen?: boolean;
  /** Players may not see its Defesa. */
  hidden?: boolean;
  /** How many of its enemies stand next to it, besides the attacker; null with no map. */
  beside?: number | null;
}

/** A distance or a Defesa that is given counts for every target. */
export interface Targeting {
  targets?: readonly Sighted[];
  distance?: number | null;
  defense?: number | null;
  cover?: Cover;
}

/** One target of a roll, and what came of it. With nobody as `who`, it is a Defesa that was typed, or no one at all. */
export interface Target {
  who: string | null;
  /** With cover; null if there is none to beat. */
  defense: number | null;
  /** Players may not see that Defesa. */
  hidden: boolean;
  /** What counts against this target and not against all. */
  terms: Term[];
  /** Null if there was no Defesa to judge by. */
  hit: boolean | null;
  margin: number | null;
  /** The narrator's own number for the Saúde lost or regained. */
  amount: number | null;
  resistance: TestRecord | null;
  /** What rules do to the damage dealt to it, to its RD and to what gets through. */
  modifiers?: Modifier[];
  /** The rule that it paid for, or "open" while the strike waits for it to say. */
  reaction?: Reaction | "open" | null;
}

/** The targets, or one that stands for nobody. */
export const orNobody = ({ targets = [] }: Targeting): readonly (Sighted | null)[] =>
  targets.length ? targets : [null];

export const distanceTo = (sighted: Sighted | null, { distance }: Targeting): number | null =>
  distance ?? sighted?.distance ?? null;

export function outOfRange(sighted: Sighted | null, distance: number | null): Phrase {
  if (sighted?.unseen) return { key: "Age.Strike.UnseenTooFar", about: sighted.who };
  return {
    key: sighted ? "Age.Strike.OutOfRange" : "Age.Strike.TooFar",
    slots: { distance: distance ?? 0 },
    about: sighted?.who,
  };
}

/** A target before the roll. Defender is already in a character's Defesa. */
export function targetOf(snapshot: AgeSnapshot, sighted: Sighted | null, targeting: Targeting): Target {
  const { defense: typed = null, cover } = targeting;
  const defense = typed ?? (sighted && present(snapshot, sighted.who).numbers.defense);
  return {
    who: sighted?.who ?? null,
    defense: defense === null ? null : coveredDefense(defense, cover),
    hidden: typed === null && Boolean(sighted?.hidden),
    terms: [],
    hit: null,
    margin: null,
    amount: null,
    resistance: null,
  };
}
