/** What the builder's pages show of a drafted hero. */
import { carriedOf } from "#host/data/carried.ts";
import type { Draft } from "#engine/draft.ts";
import { keyOf } from "#engine/grants/read.ts";
import { storedAt, valueAt } from "#host/foundry/documents.ts";
import { isChoice, openGrantsOf } from "#features/grants/choose.ts";
import { granterOf } from "#host/data/granter.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { builderPart, type Advice, type BuildStep } from "./builder.ts";
import { gradeOf } from "./grades.ts";
import { isRemovable } from "./standing.ts";

export function scoreRows(hero: Actor, step: BuildStep): object[] {
  return builderPart(rulesetOf(hero))
    .scores()
    .map((score) => {
      const [value, counted] = [Number(storedAt(hero, score.path)), Number(valueAt(hero, score.path))];
      return {
        ...score,
        value,
        least: value <= 0,
        most: value >= score.max,
        counts: counted !== value && t("Builder.Counts", { value: counted }),
        text: step.describe?.(score, counted),
      };
    });
}

/** The items of some types and what they grant or, with no types, all of them. */
export function chosenRows(hero: Actor, draft: Draft, types?: readonly string[]): object[] {
  const belongs = (item: Item | undefined): boolean => Boolean(item && (!types || types.includes(item.type)));
  return hero.items.contents
    .filter((item) => belongs(item) || belongs(granterOf(item)))
    .sort((a, b) => a.sort - b.sort)
    .map((item) => {
      const granter = granterOf(item);
      const quantity = carriedOf(item)?.quantity ?? 1;
      const grade = gradeOf(item);
      const isDrafted = !granter && draft.added.some(({ _id }) => _id === item.id);
      return {
        key: item.id,
        name: item.name,
        img: item.img,
        tag: granter ? t("Grant.From", { name: granter.name }) : quantity > 1 && `× ${quantity}`,
        grade: grade && (grade.level ?? grade.price),
        removable: isRemovable(item),
        // One that is bought for each ally, enemy or code says which.
        renames: isDrafted && storedAt(item, "system.repeatable") === true,
      };
    });
}

export const openChoices = (hero: Actor): object[] =>
  openGrantsOf(hero)
    .filter(isChoice)
    .map(({ granter, grant, references, count }) => ({
      granter: granter._id,
      label: `${grant.rule.name || granter.name}: ${t("Grant.Pick", { count })}`,
      options: references.map((one) => ({ name: one.name, key: keyOf(one) })),
    }));

/** What finishing would take off the sheet. */
export function losses(actor: Actor, hero: Actor): Advice[] {
  const names = actor.items.filter(({ id }) => !hero.items.has(id ?? "")).map(({ name }) => name);
  return names.length ? [{ text: t("Builder.Loses", { items: names.join(", ") }), warning: true }] : [];
}
