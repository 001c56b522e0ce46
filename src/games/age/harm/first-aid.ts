import { postCard } from "#ui/cards/send.ts";
import { ask, overrule } from "#ui/forms/ask.ts";
import { chipsField } from "#ui/forms/field.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal, attempt } from "#host/notices.ts";
import { actorOptions, knownActors } from "#ui/party.ts";
import { slotsOf } from "#host/phrases.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { aidCard } from "./aid-card.ts";
import { ageData } from "#age/data/actor.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { aidObjection } from "./rules/dying-test.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import type { TestOptions } from "#age/test/options.ts";
import { performTest } from "#age/test/roll.ts";

type AidOptions = Pick<TestOptions, "configure" | "event">;

/** The only dying character that this user knows of; with several, it asks. */
async function choosePatient(healer: Actor): Promise<Actor | null> {
  const dying = knownActors("age").filter((actor) => actor.uuid !== healer.uuid && actor.statuses.has("dying"));
  const [first, second] = dying;
  if (!first) throw new Refusal("Age.Aid.Nobody");
  if (!second) return first;
  return ask({
    title: t("Age.Aid.Title"),
    ruleset: "age",
    fields: [chipsField("patient", "Age.Aid.Patient", first.uuid, actorOptions(dying))],
    buttons: { ok: t("Dialog.Continue") },
    read: (values) => actorAt(values.text("patient")),
  });
}

async function giveAid(
  healer: Actor,
  given: Actor | null | undefined,
  options: AidOptions,
): Promise<ChatMessage | null> {
  const character = ageCharacter(healer);
  const actor = given ? ageData(given).parent : await choosePatient(healer);
  if (!actor) return null;
  const patient = subjectOf(actor);
  if (!actor.statuses.has("dying")) throw new Refusal("Age.Aid.NotDying", { name: nameOf(patient) });
  const objection = aidObjection(character, actor.uuid);
  if (objection && !(await overrule(objection.key, slotsOf(objection)))) return null;
  const rolled = await performTest(healer, {
    ...RULE_TESTS.firstAid,
    title: t("Age.Aid.Title"),
    fixed: ["attribute", "target"],
    configure: options.configure,
    event: options.event,
  });
  if (!rolled) return null;
  const { record, roll, mode } = rolled;
  return (await postCard(aidCard, { actor: healer, mode, rolls: [roll], state: { record, patient } })).message;
}

/** H3: `game.facanha.age.firstAid`. With no patient given, it finds who is dying. */
export const firstAid = (healer: Actor, patient?: Actor | null, options?: AidOptions): Promise<ChatMessage | null> =>
  attempt(() => giveAid(healer, patient, options ?? {}));
