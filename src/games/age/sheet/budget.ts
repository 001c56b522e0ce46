import type { Advice } from "#features/builder/builder.ts";
import { itemsOf } from "#host/data/item.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { debtText } from "#features/builder/growth/debt.ts";
import { attributeName } from "#age/data/terms.ts";
import { plural, signed, t } from "#host/text.ts";
import { HeroModel } from "#age/data/actor.ts";
import { focusesOf } from "#age/data/focus.ts";
import { TalentModel } from "#age/data/talent.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";
import { creationAdvice } from "#age/builder/rules/creation.ts";
import { ruleSettings } from "#age/data/settings.ts";

/** Each id of `creationAdvice` has these texts. */
type AdviceKey = Extract<Parameters<typeof plural>[0], `Age.Creation.${string}`>;

/** C10: what a hero has that counts against the budget. Attributes count as stored, with what H8 took and without effects. */
export function holdingsOf(actor: Actor): Required<Parameters<typeof creationAdvice>[0]> {
  const data: unknown = actor.system;
  const at = (path: string): number => Number(storedAt(actor, `system.${path}`));
  const stored = ATTRIBUTES.map((id) => [id, at(`attributes.${id}.value`) + at(`lost.${id}`)]);
  return {
    attributes: Object.fromEntries(stored) as Record<Attribute, number>,
    focuses: focusesOf(actor).length,
    talents: itemsOf(actor, TalentModel).length,
    evolutions: data instanceof HeroModel ? data.evolutions : 0,
  };
}

/** The Evoluções that the sheet has not taken. It is negative if it takes more than were earned. */
export function evolutionsLeft(actor: Actor): number {
  const holdings = holdingsOf(actor);
  return holdings.evolutions - creationAdvice(holdings, ruleSettings()).spent;
}

/** What the sheet takes beyond the Evoluções earned, if a hero has earned or spent any. */
export function debtNotes(actor: Actor): Advice[] {
  const owed = -evolutionsLeft(actor);
  const unnamed = owed > 0 && holdingsOf(actor).evolutions > 0 ? plural("Age.Creation.evolutionsOver", owed) : "";
  const text = debtText(actor, owed) || unnamed;
  return text ? [{ text, warning: true }] : [];
}

export function creationNotes(actor: Actor): Advice[] {
  const settings = ruleSettings();
  const advice = creationAdvice(holdingsOf(actor), settings).advice.filter(({ id }) => id !== "evolutionsOver");
  const notes = advice.map(({ id, value }) => ({
    text: plural(`Age.Creation.${id}` as AdviceKey, value, { max: settings.creationMax }),
    warning: !id.endsWith("Left"),
  }));
  return [...notes, ...debtNotes(actor)];
}

/** H8: "Destreza −1". */
export function lossNotes(actor: Actor): Advice[] {
  const losses = ATTRIBUTES.flatMap((id) => {
    const lost = Number(storedAt(actor, `system.lost.${id}`));
    return lost ? `${attributeName(id)} ${signed(-lost)}` : [];
  });
  return losses.length ? [{ text: t("Age.Advances.Lost", { losses: losses.join(", ") }) }] : [];
}
