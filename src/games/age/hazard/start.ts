import { postCard } from "#ui/cards/send.ts";
import { ask, modeField } from "#ui/forms/ask.ts";
import { checkField, multiField, textField } from "#ui/forms/field.ts";
import { facesOf } from "#host/foundry/dice.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { selectedActors, targetedTokens } from "#host/foundry/scene.ts";
import { currentMode, type Mode } from "#host/foundry/visibility.ts";
import { attempt } from "#host/notices.ts";
import { actorOptions, knownActors } from "#ui/party.ts";
import { readActors, requireNarrator } from "#features/requests/request.ts";
import { readMode } from "#ui/rolls/arguments.ts";
import { subjectOf } from "#host/subject.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { hazardCard, type HazardState } from "./card.ts";
import { hazardDice } from "#age/advanced/rules/setup.ts";
import { DIFFICULTIES } from "#age/rules/test.ts";
import { readTarget } from "#age/test/arguments.ts";
import { linkDifficulty, targetFields } from "#age/test/fields.ts";

type Hazard = Omit<HazardState, "faces"> & { mode: Mode };
type HazardOptions = Partial<Omit<Hazard, "victims">>;

function setUp(actors: unknown, options: HazardOptions): Hazard {
  const { title, target, penetrating, mode = currentMode() } = options;
  return {
    target: readTarget(target),
    victims: readActors(actors, "age").map((actor) => subjectOf(actor)),
    title: String(title ?? ""),
    penetrating: Boolean(penetrating),
    mode: readMode(mode),
  };
}

/** The dialog. Whoever is targeted or else selected starts ticked. */
function askHazard(): Promise<Hazard | null> {
  const targeted = targetedTokens().flatMap((token) => token.actor ?? []);
  const chosen = (targeted.length ? targeted : selectedActors()).map(({ uuid }) => uuid);
  return ask({
    title: t("Age.Hazard.Title"),
    ruleset: "age",
    fields: [
      textField("title", "Age.Hazard.Name", "", { wide: true, placeholder: t("Age.Hazard.Example") }),
      ...targetFields(DIFFICULTIES.average, { optional: false }),
      modeField(),
      multiField("victims", "Age.Hazard.Who", chosen, actorOptions(knownActors("age"))),
      checkField("penetrating", "Age.Hazard.Penetrating", false, { wide: true }),
    ],
    buttons: { roll: t("Dialog.Roll") },
    onInput: linkDifficulty,
    read: (values) =>
      setUp(values.list("victims").map(actorAt), {
        title: values.text("title"),
        target: values.number("target"),
        penetrating: values.flag("penetrating"),
        mode: values.text("mode") as Mode,
      }),
    preview({ target }) {
      const count = hazardDice(target);
      const note = t("Age.Hazard.Range", { min: count, max: count * 6 });
      return render("core/partials/odds", { formula: `${count}d6`, note });
    },
  });
}

/** `game.facanha.age.rollHazard`. With no victims it opens the dialog. */
export const rollHazard = (victims?: Actor | Actor[], options?: HazardOptions): Promise<ChatMessage | null> =>
  attempt(async () => {
    requireNarrator();
    const hazard = victims === undefined ? await askHazard() : setUp(victims, options ?? {});
    if (!hazard) return null;
    const { mode, ...state } = hazard;
    const roll = await new foundry.dice.Roll(`${hazardDice(state.target)}d6`).evaluate();
    return (await postCard(hazardCard, { mode, rolls: [roll], state: { ...state, faces: facesOf(roll) } })).message;
  });
