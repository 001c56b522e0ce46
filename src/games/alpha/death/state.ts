import type { Card } from "#host/cards/card.ts";
import type { Term } from "#engine/terms.ts";
import { Refusal } from "#host/notices.ts";
import type { Subject } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import type { AlphaCharacter } from "#alpha/character/rules/character.ts";
import type { DeathTest } from "./rules/death-test.ts";

export const DEATH_CARD = "alpha-death";

export interface Attempt {
  /** Its key in the ledger. */
  key: string;
  medic: Subject;
  check: { die: number; value: number; success: boolean; terms: Term[] };
  /** It succeeded whatever the die. */
  sure?: boolean;
}

export interface DeathCardState {
  /** Why the card was posted: a fall to 0 PV, damage there, a countdown that ended, or to be seen again. */
  event: "drop" | "hit" | "timeUp" | "cameRound" | "care";
  /** The character's names for this stay at 0 PV and, if the card holds one, for the death test. */
  fall: string;
  test: string;
  /** Who is down, on a card that a medic posted about themselves. */
  patient: Subject | null;
  result: DeathTest | null;
  attempts: Attempt[];
}

export const opening = (event: DeathCardState["event"], { system }: AlphaCharacter, test = ""): DeathCardState => ({
  event,
  fall: system.death.fall,
  test,
  patient: null,
  result: null,
  attempts: [],
});

export function patientOf({ state, subject }: Card<DeathCardState>): Subject {
  const patient = state.patient ?? subject;
  if (!patient) throw new Refusal("Notice.BadRequest");
  return patient;
}

/** A card of format 1 goes by its own id, which is what the migration gives its character. */
export function upgrade(stored: Data, { id }: Card<DeathCardState>): DeathCardState {
  const { event, result, attempts } = stored as Pick<DeathCardState, "event" | "result" | "attempts">;
  return {
    event,
    result,
    fall: id,
    test: event === "drop" || event === "hit" ? id : "",
    patient: null,
    attempts: attempts.map(({ medic, check }, index) => ({
      key: `medicine${index}`,
      medic,
      check: { ...check, terms: [] },
    })),
  };
}
