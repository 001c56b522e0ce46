/** T4: PF won on a card that several share (a request, an opposed or an advanced test) are spent on one of their own. */
import type { Card } from "#host/cards/card.ts";
import { createCard } from "#host/cards/create.ts";
import { redraw } from "#ui/cards/redraw.ts";
import { stableId } from "#engine/json.ts";
import { overrule } from "#ui/forms/ask.ts";
import { actorAt } from "#host/foundry/documents.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { controls } from "#host/viewer.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { testsSince, type TestRecord } from "./rules/roll-test.ts";
import { testCard } from "./card.ts";

interface Rolled {
  record: TestRecord;
  mode?: Mode;
}

/** The tests in a card's state, wherever its kind keeps them. */
function rollsIn(value: unknown): Rolled[] {
  if (typeof value !== "object" || value === null) return [];
  return (value as Partial<Rolled>).record?.stamp ? [value as Rolled] : Object.values(value).flatMap(rollsIn);
}

/** A roll has one such card at most, since its id follows from the roll. Format 1 stamped a time. */
const idFor = ({ stamp, dice }: TestRecord): string =>
  stableId(`${stamp?.actor}.${stamp && "at" in stamp ? stamp.at : `${stamp?.serial}.${dice.join("")}`}`);

/** For the `age/partials/spend` partial: the button, while this viewer has PF to spend. `click` leads to `spend`. */
export function spendView(record: TestRecord): { click: string; points: number; roll: string } | null {
  const points = record.outcome.stuntPoints;
  const actor = points ? actorAt(record.stamp?.actor) : null;
  if (!actor || !controls(actor.uuid) || game.messages.has(idFor(record))) return null;
  return testsSince(ageCharacter(actor), record) ? null : { click: "spend", points, roll: idFor(record) };
}

export async function spend(card: Card, { roll: id = "" }: DOMStringMap): Promise<void> {
  const { record, mode } = rollsIn(card.state).find((one) => idFor(one.record) === id) ?? {};
  const actor = actorAt(record?.stamp?.actor);
  try {
    if (!record || !actor?.isOwner || game.messages.has(id)) return;
    const character = ageCharacter(actor);
    if (testsSince(character, record) && !(await overrule("Age.Stunt.Refused.lapsed"))) return;
    // On their own card, the PF last until the next test from here.
    const stamp = { actor: actor.uuid, serial: character.system.testsRolled };
    const state = { record: { ...record, stamp }, title: "", spending: true };
    await createCard(
      testCard,
      { actor, mode: mode && mode !== "public" ? mode : card.audience, cause: card.id, state },
      id,
    );
  } finally {
    // Either way, the button is of no more use.
    redraw(card);
  }
}
