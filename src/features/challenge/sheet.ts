/** The parts of a challenge's sheet that both games have. */
import { characterOf } from "#host/data/character.ts";
import { write } from "#host/foundry/documents.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import type { Field } from "#ui/forms/field.ts";
import { schemaField } from "#ui/forms/schema.ts";
import { catalogueOf } from "#features/battle/catalogue.ts";
import type { FieldMaker } from "#features/hazard/model.ts";
import { PARTY_HOOKS } from "#features/prepared/heroes.ts";
import type { PreparedSection, PreparedView } from "#features/prepared/kind.ts";
import { fieldsBlock } from "#features/prepared/page.ts";
import { challengeData } from "./model.ts";
import { savedOpponent, standIn } from "./opponent.ts";
import { usualHeroes } from "./start.ts";
import { oddsRows } from "./view.ts";

function opponentField({ item, ruleset }: PreparedView, field: FieldMaker): Field {
  const { opponent } = challengeData(item);
  const places = catalogueOf(ruleset, "Actor", ({ type }) => type !== `${ruleset.id}-hero`);
  const listed = places.flatMap(({ label, entries }) =>
    entries.map(({ uuid, name }) => ({ value: uuid, label: `${name} (${label})` })),
  );
  const options = [{ value: "", label: t("Challenge.Targeted") }, ...listed];
  if (!options.some(({ value }) => value === opponent)) options.push({ value: opponent, label: t("Request.Deleted") });
  return field("opponent", "Challenge.Opponent", { kind: "select", options, wide: true });
}

/** Its kind, its opponent, the game's own fields, and a race's. */
export const fieldsSection = (own: (item: Item, field: FieldMaker) => Field[]): PreparedSection => ({
  watches: ["createActor", "deleteActor"],
  render(view) {
    const { item } = view;
    const { kind, hasOpponent } = challengeData(item);
    const field: FieldMaker = (name, label, extra) => schemaField(item, name, t(label), extra);
    const fields = [field("kind", "Challenge.Kind.label", { wide: true })];
    if (hasOpponent && game.user.isGM) fields.push(opponentField(view, field));
    fields.push(...own(item, field));
    if (kind === "race")
      fields.push(
        field("lead", "Challenge.Lead", { hint: t("Challenge.LeadHint") }),
        field("rounds", "Challenge.Rounds"),
      );
    // A social interaction's numbers are its target's own, and so always hidden.
    if (kind !== "social") fields.push(field("hidden", "Challenge.Hidden"));
    return fieldsBlock(view, "", fields);
  },
  async drop({ item, ruleset }, dropped) {
    const isNpc = dropped instanceof foundry.documents.Actor && characterOf(dropped)?.isHero === false;
    if (!isNpc || !challengeData(item).hasOpponent) return false;
    const isListed = catalogueOf(ruleset, "Actor", ({ uuid }) => uuid === dropped.uuid).length > 0;
    if (isListed) await write(item, { "system.opponent": dropped.uuid });
    return isListed;
  },
});

const note = (text: string): Promise<string> => render("core/partials/odds", { note: text });

/** The odds of a race or a task, for the heroes who would take part now. */
export async function raceOdds({ item, ruleset }: PreparedView): Promise<string> {
  const { challenge, kind } = challengeData(item);
  if (!challenge.tests.length) return note(t("Challenge.NoTests", { name: item.name }));
  const heroes = usualHeroes(ruleset.id, challenge);
  const saved = kind === "race" ? await savedOpponent(item) : undefined;
  if (!heroes.length || (kind === "race" && !saved)) return "";
  const sides = saved ? [heroes, [standIn(saved) ?? saved]] : [heroes];
  const run = { sides: sides.map((side) => side.map(({ uuid }) => uuid)), out: [], attempts: [] };
  const names = heroes.map(({ name }) => name).join(", ");
  const odds = oddsRows(ruleset.id, challenge, run, sides.flat());
  return render("core/partials/odds", { odds, note: t("Challenge.Odds.Supposing", { names }) });
}

export const oddsSection = (odds: (view: PreparedView) => Promise<string> = raceOdds): PreparedSection => ({
  watches: PARTY_HOOKS,
  render: (view) => (game.user.isGM ? odds(view) : ""),
});
