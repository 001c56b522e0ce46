/** D2–D5: a medic's test, as a step of the patient's card. */
import { total } from "#engine/terms.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { cardStep } from "#ui/rolls/step.ts";
import { subjectOf } from "#host/subject.ts";
import { controls } from "#host/viewer.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import { beginAndLand } from "#engine/action/action.ts";
import type { TestRecord } from "#alpha/test/rules/one-test.ts";
import { readEffort } from "#alpha/test/rules/roll-test.ts";
import { MEDICINE } from "./rules/medicine.ts";
import { patientOf, type DeathCardState } from "./state.ts";

const keyOf = (id: unknown): string => `medicine${String(id).replace(/\W/g, "").slice(0, 16)}`;

export const medicineStep = cardStep<DeathCardState, TestRecord>({
  name: "medicine",
  may: (_card, sender, args) => controls(String(args.medic), sender),
  isDone: ({ state }, { id }) => state.attempts.some(({ key }) => key === keyOf(id)),
  procedure(card, args) {
    const [medic, patient] = [String(args.medic), patientOf(card).uuid];
    const choices = { ...readEffort(args), patient, key: keyOf(args.id) };
    return beginAndLand(MEDICINE, alphaSnapshot(medic, patient), { who: medic, key: card.id }, choices);
  },
  keep({ state }, { actor, die, success, terms, sure }, { id }) {
    const medic = subjectOf(alphaData(actorAt(actor)).parent);
    state.attempts.push({
      key: keyOf(id),
      medic,
      check: { die, value: total(terms), success, terms },
      ...(sure && { sure: true }),
    });
  },
  known: (card) => [patientOf(card)],
});
