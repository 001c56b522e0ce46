import type { Advice } from "#features/builder/builder.ts";
import { itemsOf } from "#host/data/item.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { plural } from "#host/text.ts";
import { HeroModel } from "#age/data/actor.ts";
import { focusesOf } from "#age/data/focus.ts";
import { TalentModel } from "#age/data/talent.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";
import { creationAdvice } from "#age/builder/rules/creation.ts";
import { ruleSettings } from "#age/data/settings.ts";

/** Each id of `creationAdvice` has these texts. */
type AdviceKey = Extract<Parameters<typeof plural>[0], `Age.Creation.${string}`>;

/** C10: what a hero has that counts against the budget. Attributes count as stored, without effects. */
export function holdingsOf(actor: Actor): Required<Parameters<typeof creationAdvice>[0]> {
  const data: unknown = actor.system;
  const stored = ATTRIBUTES.map((id) => [id, storedAt(actor, `system.attributes.${id}.value`)]);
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

export function creationNotes(actor: Actor): Advice[] {
  const settings = ruleSettings();
  return creationAdvice(holdingsOf(actor), settings).advice.map(({ id, value }) => ({
    text: plural(`Age.Creation.${id}` as AdviceKey, value, { max: settings.creationMax }),
    warning: !id.endsWith("Left"),
  }));
}
