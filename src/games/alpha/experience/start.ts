import { postCard } from "#ui/cards/send.ts";
import { ask } from "#ui/forms/ask.ts";
import { chipsField, numberField } from "#ui/forms/field.ts";
import { subjectOf } from "#host/subject.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { cardActor, membersField, ownedMembers, ticked } from "#alpha/character/members.ts";
import { BUDGET_MAX } from "#alpha/builder/rules/budget.ts";
import { TIERS, awardPe, type Tier } from "#alpha/rules/points.ts";
import { RULE_SETTINGS, ruleSettings } from "#alpha/data/settings.ts";
import { AWARD_RANGE, experienceCard } from "./card.ts";

function post(actors: Actor[], award: number | null, points?: number): Promise<unknown> {
  const state = { members: actors.map((actor) => subjectOf(actor)), award, ...(points && { points }) };
  return postCard(experienceCard, { actor: cardActor(actors), mode: "public", state });
}

/** C6: trades PE for some points, on a card. */
export const buyPoints = (actor: Actor, points: number): Promise<unknown> => post([actor], null, points);

/** Those whose purchase is on its way. */
const buying = new Set<string>();

/** C6: trades PE for a point. A double click buys one. */
export async function postPurchase(actor: Actor, event: Event): Promise<void> {
  if ((event as MouseEvent).detail > 1 || buying.has(actor.uuid)) return;
  buying.add(actor.uuid);
  await post([actor], null).finally(() => buying.delete(actor.uuid));
}

/** C6: the narrator gives an adventure's PE. */
export async function askAward(actors: Actor[], usual = 1): Promise<void> {
  const answer = await ask({
    title: t("Alpha.Pe.Award"),
    ruleset: "alpha",
    fields: [
      membersField("members", "Alpha.Who", actors),
      numberField("award", "Alpha.Pe.Long", usual, ...AWARD_RANGE),
    ],
    buttons: { ok: t("Alpha.Pe.Award") },
    read: (values) => ({ members: ownedMembers(ticked(values, "members", actors)), award: values.number("award") }),
    preview: ({ award }) =>
      awardPe({ pe: 0, award }, ruleSettings()).usual
        ? ""
        : render("core/partials/odds", { note: t("Alpha.Pe.Unusual", { max: RULE_SETTINGS.each.maxPeAward.get() }) }),
  });
  if (answer) await post(answer.members, answer.award);
}

/** C4: the narrator sets the world's budget, from a tier or freely. */
export async function askBudget(): Promise<void> {
  const { points, disadvantageLimit } = RULE_SETTINGS.each;
  const tiers = Object.entries(TIERS).map(([value, tier]) => ({
    value,
    label: t(`Alpha.Tier.${value as Tier}`),
    hint: `${tier.points} / −${tier.disadvantageLimit}`,
  }));
  const current = tiers.find(({ hint }) => hint === `${points.get()} / −${disadvantageLimit.get()}`);
  const answer = await ask({
    title: t("Alpha.Points.Budget"),
    ruleset: "alpha",
    fields: [
      chipsField("tier", "Alpha.Tier.label", current?.value ?? "", tiers),
      numberField("points", "Alpha.Points.Points", points.get(), 0, BUDGET_MAX.points),
      numberField("disadvantageLimit", "Alpha.Points.Limit", disadvantageLimit.get(), 0, BUDGET_MAX.disadvantageLimit),
    ],
    buttons: { ok: t("Alpha.Points.Save") },
    onInput(name, values) {
      if (name !== "tier") return values.set("tier", null);
      for (const [key, value] of Object.entries(TIERS[values.text("tier") as Tier])) values.set(key, value);
    },
    read: (values) => ({ points: values.number("points"), limit: values.number("disadvantageLimit") }),
  });
  if (answer) await Promise.all([points.set(answer.points), disadvantageLimit.set(answer.limit)]);
}
