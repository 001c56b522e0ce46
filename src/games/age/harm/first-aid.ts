/** H3: first aid, from the click to its card. */
import { Refusal, attempt } from "#host/notices.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { performAction } from "#ui/actions/form.ts";
import { postCard } from "#ui/cards/send.ts";
import { askActor, knownActors } from "#ui/party.ts";
import { ageData } from "#age/data/actor.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import type { RollOptions } from "#age/test/arguments.ts";
import { testForm } from "#age/test/form.ts";
import { firstAidTo } from "./rules/dying-test.ts";
import { aidCard } from "./aid-card.ts";

function choosePatient(healer: Actor): Promise<Actor | null> {
  const dying = knownActors("age").filter((actor) => actor.uuid !== healer.uuid && actor.statuses.has("dying"));
  if (!dying.length) throw new Refusal("Age.Aid.Nobody");
  return askActor(t("Age.Aid.Title"), "Age.Aid.Patient", dying);
}

/** `game.facanha.age.firstAid`. With no patient given, it finds who is dying. */
export const firstAid = (healer: Actor, given?: Actor | null, options?: RollOptions): Promise<ChatMessage | null> =>
  attempt(async () => {
    const { parent: actor } = ageData(healer);
    const patient = given ? ageData(given).parent : await choosePatient(actor);
    if (!patient) return null;
    const subject = subjectOf(patient);
    if (!patient.statuses.has("dying")) throw new Refusal("Age.Aid.NotDying", { name: nameOf(subject) });
    const rules = firstAidTo(patient.uuid);
    const test = testForm(actor, { ...rules.called, title: t("Age.Aid.Title"), fixed: ["attribute", "target"] });
    const forRules: typeof test.forRules = (chosen) => [ageSnapshot(actor, patient), test.forRules(chosen)[1]];
    const { configure, event, modifier, mode, picks } = options ?? {};
    const played = await performAction({ ...test, rules, forRules }, { configure, event, modifier, mode, picks });
    if (!played) return null;
    const [rolls, state] = [played.rolls.map(({ roll }) => roll), { record: played.value, patient: subject }];
    return (await postCard(aidCard, { actor, mode: played.chosen.mode, rolls, state })).message;
  });
