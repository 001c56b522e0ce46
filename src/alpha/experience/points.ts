import { itemsOf } from "../../core/data/item.ts";
import { schemaField } from "../../core/forms/schema.ts";
import { storedAt } from "../../core/foundry/documents.ts";
import { say } from "../../core/phrases.ts";
import { block, type Section } from "../../core/sheets/section.ts";
import { render } from "../../core/templates.ts";
import { describeTerms } from "../../core/terms.ts";
import { t } from "../../core/text.ts";
import { button } from "../character/buttons.ts";
import { alphaData } from "../data/actor.ts";
import { alphaCharacter } from "../data/snapshot.ts";
import { TraitModel } from "../data/trait.ts";
import { CHARACTERISTICS, type Characteristics } from "../rules/characteristics.ts";
import { auditPoints, buyPoint, tierOf, type Audit } from "../rules/points.ts";
import { purchaseProblems } from "../rules/purchases.ts";
import { labelled } from "../rules/sums.ts";
import { RULE_SETTINGS, ruleSettings } from "../settings.ts";
import { askAward, askBudget, postPurchase } from "./start.ts";

/** C4: points are spent on the stored values, never on what effects add. */
function auditOf(actor: Actor): Audit {
  const { earned, isHero } = alphaData(actor);
  const stored = CHARACTERISTICS.map((id) => [id, storedAt(actor, `system.characteristics.${id}.value`)]);
  const items = itemsOf(actor, TraitModel).flatMap(({ purchases }) => purchases);
  const stats = Object.fromEntries(stored) as Characteristics;
  return auditPoints({ stats, items, earned, player: isHero }, ruleSettings());
}

/** C1, C4: the live audit. It only advises, and an NPC has no budget. */
export const audit: Section = {
  tab: "header",
  order: 10,
  render({ actor, editing }) {
    const { isHero, pe, scale } = alphaData(actor);
    const { spent, budget, left, disadvantages, disadvantageLimit, warnings } = auditOf(actor);
    const slots = { over: -left, disadvantages, limit: disadvantageLimit };
    return render("alpha/audit", {
      tier: t(`Alpha.Tier.${tierOf(isHero ? budget : spent.total)}`),
      points: t(isHero ? "Alpha.Points.Of" : "Alpha.Points.Spent", { spent: spent.total, budget }),
      sum: describeTerms(labelled(spent.terms)),
      scale: `${t("Alpha.Scale.label")} ${t(`Alpha.Scale.${scale}`)}`,
      bar: editing && isHero,
      percent: Math.min(100, (100 * spent.total) / (budget || 1)),
      isHero,
      pe,
      budget: editing && isHero && game.user.isGM,
      warnings: isHero && [
        ...warnings.filter((id) => editing || id !== "lowH").map((id) => t(`Alpha.Points.${id}`, slots)),
        ...purchaseProblems(
          alphaCharacter(actor),
          actor.items.map(({ _source }) => _source),
        ).map(say),
      ],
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
      const fields = [schemaField(actor, "pe", t("Alpha.Pe.Long")), schemaField(actor, "earned", t("Alpha.Pe.Earned"))];
      return block(view, { title, fields });
    }
    const price = RULE_SETTINGS.each.pePerPoint.get();
    const buttons = [
      ...(buyPoint({ pe, earned }, ruleSettings())
        ? [button("buyPoint", "arrow-up", t("Alpha.Pe.Buy", { price }))]
        : []),
      ...(game.user.isGM ? [button("awardPe", "star", t("Alpha.Pe.Award"))] : []),
    ];
    return block(view, { title, buttons, notes: [{ text: t("Alpha.Pe.State", { pe, price, earned }) }] });
  },
  actions: { buyPoint: ({ actor, event }) => postPurchase(actor, event), awardPe: ({ actor }) => askAward([actor]) },
};
