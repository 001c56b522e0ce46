/** What an advanced test is set up with (A2, A3, A9, A10). */
import { actorAt } from "#host/foundry/documents.ts";
import type { Subject } from "#host/subject.ts";
import { fold } from "#host/text.ts";
import { focusesOf, type FocusModel } from "#age/data/focus.ts";
import type { AdvancedLimit } from "./rules/setup.ts";
import type { Attribute } from "#age/rules/attributes.ts";
import type { TestChoices } from "#age/test/rules/roll-test.ts";

/** Members may each have their own item for one focus, so it goes by its reference or else by its name. */
interface Focus {
  name: string;
  reference: string;
}

export interface Plan {
  title: string;
  attribute: Attribute;
  focus: Focus | null;
  target: number;
  level: number;
  /** Time is in seconds. */
  limit: AdvancedLimit;
  dangerous: boolean;
  penetrating: boolean;
  /** Players see neither the NA nor the goal. */
  hidden: boolean;
  /** Each attempt under a time limit moves the world clock. */
  clock: boolean;
  participants: Subject[];
  /** The target of a social interaction. */
  social: Subject | null;
}

/** The participants that still exist. */
export const membersOf = (plan: Pick<Plan, "participants">): Actor[] =>
  plan.participants.flatMap(({ uuid }) => actorAt(uuid) ?? []);

/** A9: the first of these actors' focuses that is the wanted one. */
export const focusAmong = (actors: Actor[], wanted: Focus | null): FocusModel | undefined =>
  actors
    .flatMap(focusesOf)
    .find(
      ({ reference, parent }) => wanted && (reference === wanted.reference || fold(parent.name) === fold(wanted.name)),
    );

/** A9, T6: how any member rolls. Help does not apply, and a member's focus serves all. */
export function attemptChoices(plan: Plan): TestChoices {
  const { attribute, target, hidden } = plan;
  return { attribute, target, hidden, sharedFocus: focusAmong(membersOf(plan), plan.focus)?.parent.name };
}
