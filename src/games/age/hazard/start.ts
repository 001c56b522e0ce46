import { markedIn } from "#features/hazard/start.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { attempt } from "#host/notices.ts";
import { subjectOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { flagChoice, modeChoice, type ChoiceList } from "#ui/actions/choices.ts";
import { performAction, type Form } from "#ui/actions/form.ts";
import { postCard } from "#ui/cards/send.ts";
import { textField } from "#ui/forms/field.ts";
import { knownActors } from "#ui/party.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { hazardDice } from "#age/advanced/rules/setup.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import { DIFFICULTIES } from "#age/rules/test.ts";
import { readTarget } from "#age/test/arguments.ts";
import { actorsChoice, linkDifficulty, targetFields } from "#age/test/fields.ts";
import { hazardCard } from "./card.ts";
import { HAZARD, type Hazard, type HazardRecord } from "./rules/hazard.ts";

type Chosen = Omit<Hazard, "victims"> & { title: string; victims: Actor[]; mode: Mode };

const choices = (): ChoiceList<Chosen> => ({
  title: {
    check: (given) => String(given ?? ""),
    control: (name, value) => ({
      fields: [textField(name, "Age.Hazard.Name", value, { wide: true, placeholder: t("Age.Hazard.Example") })],
      read: (values) => values.text(name),
    }),
  },
  target: {
    check: readTarget,
    control: (name, value) => ({
      fields: targetFields(value, { optional: false }),
      read: (values) => values.number(name),
      onInput: linkDifficulty,
    }),
  },
  mode: modeChoice({}),
  victims: actorsChoice("Age.Hazard.Who", knownActors("age")),
  penetrating: flagChoice("Age.Hazard.Penetrating", false, { wide: true }),
});

const form = (): Form<Chosen, Hazard, Hazard, HazardRecord, AgeSnapshot> => ({
  rules: HAZARD,
  actor: null,
  ruleset: "age",
  title: t("Age.Hazard.Title"),
  button: t("Dialog.Roll"),
  choices,
  forRules: (chosen) => [ageSnapshot(), chosen],
  preview({ target }) {
    const count = hazardDice(target);
    return { formula: `${count}d6`, notes: [t("Age.Hazard.Range", { min: count, max: count * 6 })] };
  },
});

/** `game.facanha.age.rollHazard`. With no victims it opens the dialog. */
export const rollHazard = (given?: Actor | Actor[], options?: Partial<Chosen>): Promise<ChatMessage | null> =>
  attempt(async () => {
    requireNarrator();
    const played = await performAction(
      form(),
      given === undefined
        ? { target: DIFFICULTIES.average, ...options, victims: markedIn("age"), configure: true }
        : { configure: false, ...options, victims: [given].flat() },
    );
    if (!played) return null;
    const { mode, victims, ...chosen } = played.chosen;
    const state = { ...chosen, faces: played.value.faces, victims: victims.map((actor) => subjectOf(actor)) };
    return (await postCard(hazardCard, { mode, rolls: played.rolls.map(({ roll }) => roll), state })).message;
  });
