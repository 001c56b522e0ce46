/** T4: PF won on a card that several share (a request, an opposed or an advanced test) are spent on one of their own. */
import { cardsOf, type Card } from "../../core/cards/card.ts";
import { redraw } from "../../core/cards/redraw.ts";
import { createCard } from "../../core/cards/create.ts";
import { overrule } from "../../core/forms/ask.ts";
import { actorAt } from "../../core/foundry/documents.ts";
import { stableId } from "../../core/engine/json.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import type { Entrant } from "../../core/requests/answers.ts";
import { controls } from "../../core/subject.ts";
import { testCard } from "../test/card.ts";
import type { TestRecord } from "../test/record.ts";

type Stamp = NonNullable<TestRecord["stamp"]>;

interface Rolled {
  record?: TestRecord;
  mode?: Mode;
}

/** The tests on a card of any kind: its own, its attempts and its answers. */
function rollsOn({ state }: Card): Rolled[] {
  const {
    attempts = [],
    entrants = [],
    ...own
  } = state as Rolled & { attempts?: Rolled[]; entrants?: Entrant<TestRecord>[] };
  return [own, ...[attempts].flat(), ...[entrants].flat().flatMap(({ answer }) => answer ?? [])];
}

/** A roll has one such card at most, since its id follows from the roll. */
const idFor = ({ actor, at }: Stamp): string => stableId(`${actor}.${at}`);

const hasRolledSince = ({ actor, at }: Stamp): boolean =>
  cardsOf().some((card) => rollsOn(card).some(({ record }) => record?.stamp?.actor === actor && record.stamp.at > at));

/** For the `age/partials/spend` partial: the button, while this viewer has PF to spend. `click` leads to `spend`. */
export function spendView({ stamp, outcome: { stuntPoints: points } }: TestRecord, click = "spend"): object | null {
  if (!points || !stamp || !controls(stamp.actor) || game.messages.has(idFor(stamp)) || hasRolledSince(stamp))
    return null;
  return { click, points, roll: idFor(stamp) };
}

export async function spend(card: Card, { roll: id = "" }: DOMStringMap): Promise<void> {
  const { record, mode } = rollsOn(card).find((one) => one.record?.stamp && idFor(one.record.stamp) === id) ?? {};
  const actor = actorAt(record?.stamp?.actor);
  try {
    if (!record?.stamp || !actor?.isOwner || game.messages.has(id)) return;
    if (hasRolledSince(record.stamp) && !(await overrule("Age.Stunt.Refused.lapsed"))) return;
    await createCard(testCard, { actor, mode, cause: card.id, state: { record, title: "", spending: true } }, id);
  } finally {
    // Either way, the button is of no more use.
    redraw(card);
  }
}
