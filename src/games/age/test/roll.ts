/** The one path by which every AGE test is rolled at the table: ask, tell the hook, roll, and count it. */
import { performAction, type Prompting } from "#ui/actions/form.ts";
import { noteTest, testForm, type AskedTest } from "./form.ts";
import { pickedPrice } from "#engine/powers/offers.ts";
import type { Context, Picks } from "#engine/powers/vocabulary.ts";
import { object, type Asking } from "#engine/procedure.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { payForTest } from "#features/powers/paid-card.ts";
import { readPicks } from "#features/powers/picks.ts";
import { perform, type Attempt } from "#ui/rolls/perform.ts";
import type { Played } from "#ui/rolls/play-out.ts";
import { ageData } from "#age/data/actor.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { testContext } from "./rules/test-terms.ts";
import type { TestChoices, TestRecord } from "./rules/roll-test.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
import { readChoices, type Choices } from "./arguments.ts";
import { testDialog } from "./dialog.ts";
import type { TestOptions } from "./options.ts";

declare module "#host/hooks.ts" {
  interface FacanhaHooks {
    "age.preAttack": Attempt;
    "age.preCast": Attempt;
  }
}

/** A procedure that starts with a test. */
interface Tested<X, T> {
  hook?: "age.preAttack" | "age.preCast";
  item?: Item;
  /** Gets what was chosen, with what the options fix. */
  procedure(choices: TestChoices & Choices & X): Asking<T>;
}

/** Asks and rolls. It posts nothing, and leaves `noteTest` to the caller. Null if the user or a listener cancels. */
export async function performWith<X extends object, T>(
  actor: Actor,
  options: TestOptions<X>,
  { hook, item, procedure }: Tested<X, T>,
): Promise<(Played<T> & { choices: Choices & X }) | null> {
  const { own, configure, event, kind, sharedFocus, mustExceed, noStunts } = options;
  const contextOf = (choices: Choices): Context => testContext(ageCharacter(actor), { ...choices, kind, sharedFocus });
  const picksIn = ({ picks }: Partial<Choices>): Picks => readPicks(VOCABULARY, ageCharacter(actor), picks);
  const played = await perform<Choices & X, T>({
    actor: ageData(actor).parent,
    item,
    hook: hook ?? "age.preTest",
    configure,
    event,
    // The cast: with no part of its own, X adds nothing.
    choices: { ...readChoices(options), picks: picksIn(options), ...(own?.initial as X) },
    check: (choices) => ({ ...choices, ...readChoices(choices), ...own?.check?.(choices), picks: picksIn(choices) }),
    dialog: (choices) => testDialog(actor, options, choices),
    *procedure(choices) {
      yield* object(...pickedPrice(VOCABULARY, contextOf(choices)).objections);
      return yield* procedure({ ...choices, kind, sharedFocus, mustExceed, noStunts });
    },
  });
  if (played) await payForTest(actor, contextOf(played.choices), played.choices.mode);
  return played;
}

export { noteTest };

export interface Rolled extends Played<TestRecord> {
  record: TestRecord;
  roll: Roll;
  mode: Mode;
}

/** One test, for a card to take. Null if the user or a listener cancels. */
export async function performTest(
  actor: Actor,
  { configure, event, ...asked }: AskedTest & Prompting,
): Promise<Rolled | null> {
  const played = await performAction(testForm(actor, asked), { configure, event });
  const [first] = played?.rolls ?? [];
  return played && first ? { ...played, record: played.value, roll: first.roll, mode: played.chosen.mode } : null;
}
