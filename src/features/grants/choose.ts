/** Asks for the choices that grants leave open. */
import { openGrants, withChosen, type OpenGrant } from "#engine/grants/bring.ts";
import { keyOf, type ItemSource, type Reference } from "#engine/grants/read.ts";
import { ask } from "#ui/forms/ask.ts";
import type { Field } from "#ui/forms/field.ts";
import { Refusal, warn } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { libraryFor } from "./library.ts";
import { rearrange } from "./store.ts";

export function openGrantsOf(actor: Actor): OpenGrant[] {
  const vocabulary = rulesetOf(actor)?.game.vocabulary;
  // The cast: see `sourceOf`. These are only read, so they need no copying.
  return vocabulary
    ? openGrants(
        vocabulary,
        actor.items.map(({ _source }) => _source as unknown as ItemSource),
      )
    : [];
}

export const isChoice = ({ grant }: OpenGrant): boolean => grant.count !== null;

export const namesOf = (references: readonly Reference[]): string => references.map(({ name }) => name).join(", ");

export const warnLost = ({ name }: ItemSource, lost: readonly Reference[]): void =>
  void (lost.length && warn(t("Grant.Lost", { name, items: namesOf(lost) })));

/** Grants some of what a granter has still to give, and asks about any choice that this brings. */
export async function take(actor: Actor, granter: ItemSource, references: readonly Reference[]): Promise<void> {
  const ruleset = rulesetOf(actor);
  if (!ruleset) return;
  const library = await libraryFor(ruleset, [granter]);
  warnLost(
    granter,
    references.filter(({ uuid }) => !library.itemAt(uuid)),
  );
  const before = await rearrange(actor, (items) => ({
    items: withChosen(library, items, granter._id, references.map(keyOf)),
  }));
  await askChoices(actor, (id) => !before.some(({ _id }) => _id === id));
}

const fieldFor = ({ references, count, grant }: OpenGrant, index: number): Field => ({
  kind: count > 1 ? "multi" : "chips",
  name: `choice${index}`,
  label: [grant.rule.name, t("Grant.Pick", { count })].filter(Boolean).join(": "),
  options: references.map(({ name }, value) => ({ value: String(value), label: name })),
  value: [],
  wide: true,
});

/** One dialog for each of some granters. A choice may be left for later. */
export async function askChoices(actor: Actor, among: (id: string) => boolean): Promise<void> {
  for (const id of actor.items.map((item) => item.id ?? "").filter(among)) {
    const choices = openGrantsOf(actor).filter((open) => open.granter._id === id && isChoice(open));
    const granter = choices[0]?.granter;
    if (!granter) continue;
    const chosen = await ask({
      title: `${actor.name}: ${granter.name}`,
      ruleset: rulesetOf(actor)?.id,
      text: t("Grant.Later"),
      fields: choices.map(fieldFor),
      buttons: { choose: t("Grant.Choose") },
      read: (values) =>
        choices.flatMap(({ references, count }, index) => {
          const picked = values.list(`choice${index}`).flatMap((value) => references[Number(value)] ?? []);
          if (picked.length > count) throw new Refusal("Grant.TooMany", { count });
          return picked;
        }),
    });
    if (chosen?.length && actor.items.has(id)) await take(actor, granter, chosen);
  }
}
