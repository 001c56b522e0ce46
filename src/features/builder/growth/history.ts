/** What a hero has bought with experience, and taking it back. */
import { builderPart, type Score } from "../builder.ts";
import { growHero } from "../open.ts";
import { choose } from "#ui/forms/ask.ts";
import { withoutOrphans } from "#engine/grants/bring.ts";
import { rearrange } from "#features/grants/store.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";
import type { Section } from "#ui/sheets/section.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { purchasesBy, type Purchase } from "./purchase.ts";

const scoreOf = (actor: Actor, { score }: Purchase): Score | undefined =>
  builderPart(rulesetOf(actor))
    .scores()
    .find(({ id }) => id === score);

function nameOfPurchase(actor: Actor, purchase: Purchase): string {
  const { id, name, to } = purchase;
  const score = scoreOf(actor, purchase);
  return score ? `${score.label} ${to - 1} → ${to}` : (actor.items.get(id)?.name ?? name);
}

/** Both games count what is spent from the sheet itself, so taking a thing off gives its cost back. */
async function refund(actor: Actor, id: string | undefined): Promise<void> {
  const standing = (): Purchase | undefined => purchasesBy(actor).find((one) => one.id === id && !one.refunded);
  const purchase = standing();
  if (!purchase) return;
  const slots = { name: nameOfPurchase(actor, purchase), price: builderPart(rulesetOf(actor)).price(purchase.cost) };
  if (!(await choose(t("Growth.Refund"), t("Growth.RefundSure", slots), { yes: t("Growth.Refund") })) || !standing())
    return;
  const path = scoreOf(actor, purchase)?.path;
  await rearrange(actor, (items) => ({
    items: withoutOrphans(items.filter(({ _id }) => _id !== id)),
    values: {
      "system.growth": purchasesBy(actor).map((one) => (one.id === id ? { ...one, refunded: true } : one)),
      ...(path && { [path]: Math.max(0, Number(storedAt(actor, path)) - 1) }),
    },
  }));
}

export const history: Section = {
  tab: "main",
  order: 72,
  render({ actor, id, editable }) {
    const purchases = purchasesBy(actor);
    if (!purchases.length) return "";
    const { price } = builderPart(rulesetOf(actor));
    const rows = purchases.toReversed().map((purchase) => ({
      ...purchase,
      name: nameOfPurchase(actor, purchase),
      price: price(purchase.cost),
      when: t("Growth.Day", { day: Math.floor(purchase.at / 86_400) + 1 }),
      gone: !purchase.refunded && !purchase.score && !actor.items.has(purchase.id),
    }));
    return render("core/growth-history", { sheet: id, editable, rows });
  },
  actions: {
    grow: ({ actor }) => growHero(actor),
    refund: ({ actor, data, event }) => (event as MouseEvent).detail < 2 && refund(actor, data.value),
  },
};
