import { Refusal } from "#host/notices.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import type { Field } from "#ui/forms/field.ts";
import { savedOpponent, standIn } from "#features/challenge/opponent.ts";
import { fieldsSection, oddsSection, raceOdds } from "#features/challenge/sheet.ts";
import type { FieldMaker } from "#features/hazard/model.ts";
import { heroesAtHand } from "#ui/party.ts";
import type { PreparedView } from "#features/prepared/kind.ts";
import { previewPlan } from "#age/advanced/preview.ts";
import { planFrom } from "#age/advanced/set-up.ts";
import { ageChallenge, type AgeChallengeModel } from "./model.ts";
import { advancedOptions } from "./start.ts";

function limitFields({ limit, dangerous }: AgeChallengeModel, field: FieldMaker): Field[] {
  const fields = [field("limit", "Age.Advanced.Limit.label")];
  if (limit === "attempts")
    fields.push(field("attempts", "Age.Advanced.Amount.attempts", { placeholder: t("Age.Advanced.KeyAttribute") }));
  if (limit === "time") {
    fields.push(field("minutes", "Challenge.Minutes"), field("minutesEach", "Challenge.MinutesEach"));
    fields.push(field("clock", "Age.Advanced.Clock"));
  }
  fields.push(
    limit === "damage" ? field("damage", "Age.Advanced.Amount.damage") : field("dangerous", "Age.Advanced.Dangerous"),
  );
  if (dangerous || limit === "damage") fields.push(field("penetrating", "Age.Advanced.Penetrating"));
  return fields;
}

function fieldsOf(item: Item, field: FieldMaker): Field[] {
  const data = ageChallenge(item);
  const { kind, opponent } = data;
  const fields = [
    kind === "race" ? field("choices", "Challenge.Choices") : field("attribute", "Age.Test.Attribute"),
    field("focus", "Age.Test.Focus"),
  ];
  if (kind !== "social" || !opponent) {
    const look = { placeholder: t("Challenge.LevelByTarget"), hint: t("Challenge.LevelHint") };
    fields.push(field("target", "Age.Test.Target"), field("level", "Age.Advanced.Level", look));
  }
  return kind === "race" ? fields : [...fields, ...limitFields(data, field)];
}

async function oddsOf(view: PreparedView): Promise<string> {
  const { item } = view;
  const [{ kind }, participants] = [ageChallenge(item), heroesAtHand("age")];
  if (kind === "race") return raceOdds(view);
  if (!participants.length) return "";
  const saved = kind === "social" ? await savedOpponent(item) : undefined;
  try {
    return await previewPlan(
      planFrom({ ...advancedOptions(item, saved && (standIn(saved) ?? saved)), participants }),
      false,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return render("core/block", { notes: [{ text: error.message, warning: true }] });
  }
}

export const SECTIONS = [fieldsSection(fieldsOf), oddsSection(oddsOf)];
