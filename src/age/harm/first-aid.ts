import { postCard } from "../../core/cards/send.ts";
import { ask, overrule } from "../../core/forms/ask.ts";
import { chipsField } from "../../core/forms/field.ts";
import { actorAt, flagOf } from "../../core/foundry/documents.ts";
import { Refusal, attempt } from "../../core/notices.ts";
import { actorOptions, knownActors } from "../../core/party.ts";
import { nameOf, subjectOf } from "../../core/subject.ts";
import { t } from "../../core/text.ts";
import { aidCard } from "./aid-card.ts";
import { ageData } from "../data/actor.ts";
import { RULE_TESTS } from "../rules/modifiers.ts";
import { dyingEffect } from "./state.ts";
import { performTest, type TestOptions } from "../test/roll.ts";

type AidOptions = Pick<TestOptions, "configure" | "event">;

/** The only dying character that this user knows of; with several, it asks. */
async function choosePatient(healer: Actor): Promise<Actor | null> {
  const dying = knownActors("age").filter((actor) => actor.uuid !== healer.uuid && dyingEffect(actor));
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
  const { health } = ageData(healer);
  const actor = given ? ageData(given).parent : await choosePatient(healer);
  if (!actor) return null;
  const [patient, effect] = [subjectOf(actor), dyingEffect(actor)];
  if (!effect) throw new Refusal("Age.Aid.NotDying", { name: nameOf(patient) });
  const unable = !health.value || actor.uuid === healer.uuid;
  if (unable && !(await overrule("Age.Aid.Unable", { name: healer.name }))) return null;
  const rolled = await performTest(healer, {
    ...RULE_TESTS.firstAid,
    title: t("Age.Aid.Title"),
    fixed: ["attribute", "target"],
    configure: options.configure,
    event: options.event,
  });
  if (!rolled) return null;
  const { record, roll, mode } = rolled;
  const cause = flagOf(effect, "source") as string | undefined;
  return (await postCard(aidCard, { actor: healer, mode, rolls: [roll], cause, state: { record, patient } })).message;
}

/** H3: `game.facanha.age.firstAid`. With no patient given, it finds who is dying. */
export const firstAid = (healer: Actor, patient?: Actor | null, options?: AidOptions): Promise<ChatMessage | null> =>
  attempt(() => giveAid(healer, patient, options ?? {}));
