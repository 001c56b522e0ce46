import type { Field } from "#ui/forms/field.ts";
import { schemaField } from "#ui/forms/schema.ts";
import { block, type Section } from "#ui/sheets/section.ts";
import { render } from "#host/templates.ts";
import { describeTerms } from "#host/terms.ts";
import { t } from "#host/text.ts";
import { button } from "#alpha/character/buttons.ts";
import { alphaData } from "#alpha/data/actor.ts";
import type { Budget } from "#alpha/builder/rules/budget.ts";
import { buyPoint, tierOf } from "#alpha/rules/points.ts";
import { RULE_SETTINGS, ruleSettings } from "#alpha/data/settings.ts";
import { auditFor, warningsFor } from "./audit.ts";
import { lazy } from "#host/lazy.ts";

const askAward = lazy(() => import("./start.ts"), "askAward");
const askBudget = lazy(() => import("./start.ts"), "askBudget");
const postPurchase = lazy(() => import("./start.ts"), "postPurchase");

/** C1, C4: the live audit. It only advises, and an NPC has no budget: its points show only while editing. */
export const audit: Section = {
  tab: "header",
  order: 10,
  render({ actor, editing }) {
    const { isHero, pe, scale } = alphaData(actor);
    const ofScale = `${t("Alpha.Scale.label")} ${t(`Alpha.Scale.${scale}`)}`;
    if (!isHero && !editing) return scale === "ningen" ? "" : render("alpha/audit", { scale: ofScale });
    const { spent, budget } = auditFor(actor);
    return render("alpha/audit", {
      tier: isHero && t(`Alpha.Tier.${tierOf(budget)}`),
      points: t(isHero ? "Alpha.Points.Of" : "Alpha.Points.Spent", { spent: spent.total, budget }),
      sum: describeTerms(spent.terms),
      scale: ofScale,
      bar: editing && isHero,
      percent: Math.min(100, (100 * spent.total) / (budget || 1)),
      isHero,
      pe,
      budget: editing && isHero && game.user.isGM,
      warnings: isHero && warningsFor(actor, editing ? [] : ["lowH"]),
    });
  },
  actions: { budget: askBudget },
};

/** C6. */
export const experience: Section = {
  tab: "main",
  order: 70,
  render(view) {
    const { actor, editing } = view;
    const { isHero, pe, earned } = alphaData(actor);
    if (!isHero) return "";
    const title = t("Alpha.Pe.Title");
    if (editing) {
      const own = (name: keyof Budget, key: TextKey): Field =>
        schemaField(actor, `budget.${name}`, t(key), {
          placeholder: t("Alpha.Points.Worlds", { value: ruleSettings()[name] }),
        });
      const fields = [
        schemaField(actor, "pe", t("Alpha.Pe.Long")),
        schemaField(actor, "earned", t("Alpha.Pe.Earned")),
        own("points", "Alpha.Points.Own"),
        own("disadvantageLimit", "Alpha.Points.OwnLimit"),
      ];
      return block(view, { title, fields });
    }
    const price = RULE_SETTINGS.each.pePerPoint.get();
    const mayBuy = Boolean(buyPoint({ pe, earned }, ruleSettings()));
    const buttons = [
      ...(mayBuy || auditFor(actor).left > 0 ? [button("grow", "arrow-trend-up", t("Growth.Spend"))] : []),
      ...(mayBuy ? [button("buyPoint", "arrow-up", t("Alpha.Pe.Buy", { price }))] : []),
      ...(game.user.isGM ? [button("awardPe", "star", t("Alpha.Pe.Award"))] : []),
    ];
    return block(view, { title, buttons, notes: [{ text: t("Alpha.Pe.State", { pe, price, earned }) }] });
  },
  actions: { buyPoint: ({ actor, event }) => postPurchase(actor, event), awardPe: ({ actor }) => askAward([actor]) },
};
