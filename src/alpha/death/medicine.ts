import type { Card } from "../../core/cards/card.ts";
import { send } from "../../core/cards/send.ts";
import { showDice } from "../../core/foundry/dice.ts";
import { actingActor, knownActors } from "../../core/party.ts";
import { t } from "../../core/text.ts";
import { alphaData } from "../data/actor.ts";
import { medicineRefusal } from "../rules/death.ts";
import { medicineModifier } from "../rules/tests.ts";
import { goOn, isAble } from "../character/fighter.ts";
import { performTest } from "../test/roll.ts";

/** D2–D5: why a medic cannot treat a patient now, as an id of `Alpha.Refusal`; null if they can. */
export function medicRefusal(medic: Actor, patient: Actor): string | null {
  const attempt = { death: alphaData(patient).down, medic: medic.uuid, self: medic.uuid === patient.uuid };
  return medicineRefusal({ ...attempt, now: game.time.worldTime }) ?? (isAble(medic) ? null : "down");
}

/** Rolls Medicina for one of this user's characters, and enters it on the patient's card. */
export async function treat(card: Card, patient: Actor, event: Event): Promise<void> {
  const others = knownActors("alpha").filter((one) => one.isOwner && one.uuid !== patient.uuid && isAble(one));
  const medic = others.length || !patient.isOwner ? await actingActor(others) : patient;
  if (!medic) return;
  const refusal = medicRefusal(medic, patient);
  if (!(await goOn([refusal]))) return;
  const { profile } = alphaData(medic);
  const key = profile.medicine ? "Alpha.Death.Trained" : "Alpha.Death.Untrained";
  const rolled = await performTest(medic, {
    characteristic: "H",
    title: t("Alpha.Death.Medicine"),
    terms: [{ key, value: medicineModifier(profile) }],
    fixed: ["mode", "hidden"],
    mode: "public",
    event,
  });
  if (!rolled) return;
  const { record, roll } = rolled;
  showDice(roll, card.message);
  await send(card, "medicine", { medic: medic.uuid, record, anyway: Boolean(refusal) });
}
