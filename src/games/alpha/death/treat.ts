/** D2–D5: Medicina, from the click to the patient's card. */
import type { Card } from "#host/cards/card.ts";
import { overrule } from "#ui/forms/ask.ts";
import { Refusal } from "#host/notices.ts";
import { actingActor, knownActors } from "#ui/party.ts";
import { slotsOf } from "#host/phrases.ts";
import { requireActor } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import { isAble } from "#alpha/character/rules/able.ts";
import { performAction, type ActionForm } from "#ui/actions/form.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { IN_THE_OPEN, afterTest, testForm, type Chosen } from "#alpha/test/form.ts";
import type { TestRecord, TestSetup } from "#alpha/test/rules/one-test.ts";
import type { Effort } from "#alpha/test/rules/test-order.ts";
import { MEDICINE, medicineObjection, medicineTest, type Aid } from "./rules/medicine.ts";
import { patientOf, type DeathCardState } from "./state.ts";
import { medicineStep } from "./medicine.ts";

function medicineForm(
  medic: Actor,
  patient: Actor,
): ActionForm<Chosen, Aid & Effort, Aid & TestSetup, Aid & TestRecord, AlphaSnapshot> {
  const fixed = { ...IN_THE_OPEN, ...medicineTest(alphaCharacter(medic)) };
  return {
    ...testForm(medic, { title: t("Alpha.Death.Medicine"), terms: [], fixed }),
    rules: MEDICINE,
    forRules: ({ modifier, picks, pe }) => [
      alphaSnapshot(medic, patient),
      { patient: patient.uuid, modifier, picks, pe },
    ],
    afterRoll: undefined,
  };
}

/** Rolls a medic's test, and enters it on the card that `cardFor` gives once the die is rolled. */
export async function treat(
  medic: Actor,
  patient: Actor,
  cardFor: () => Promise<Card<DeathCardState>>,
  event: Event,
): Promise<void> {
  // A player hears of an objection before the dialog, and the narrator is asked after it.
  const objection = medicineObjection(alphaSnapshot(medic, patient), medic.uuid, patient.uuid);
  if (objection && !game.user.isGM) await overrule(objection.key, slotsOf(objection));
  if (!game.users.activeGM && !patient.isOwner) throw new Refusal("Notice.NoNarrator");
  const played = await performAction(medicineForm(medic, patient), { event });
  if (!played) return;
  const { modifier, picks, pe } = played.chosen;
  await medicineStep.send(
    await cardFor(),
    { id: foundry.utils.randomID(), medic: medic.uuid, modifier, picks, pe },
    played,
  );
  // Last, since the executor makes the test again and must find the picks still unpaid.
  await afterTest(medic, played.value, played.chosen);
}

/** The medic is one of this user's other characters. */
export async function treatFromCard(card: Card<DeathCardState>, event: Event): Promise<void> {
  const patient = requireActor(patientOf(card));
  const others = knownActors("alpha").filter(
    (one) => one.isOwner && one.uuid !== patient.uuid && isAble(alphaCharacter(one)),
  );
  const medic = others.length || !patient.isOwner ? await actingActor(others) : patient;
  if (medic) await treat(medic, patient, async () => card, event);
}
