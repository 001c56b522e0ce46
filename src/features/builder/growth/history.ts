/** What a hero has bought with experience, and taking it back. */
import { builderPart } from "../builder.ts";
import { growHero } from "../open.ts";
import { choose } from "#ui/forms/ask.ts";
import { withoutOrphans } from "#engine/grants/bring.ts";
import { rearrange } from "#features/grants/store.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";
import type { Section } from "#ui/sheets/section.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { Refusal } from "#host/notices.ts";
import { gradeOf } from "../grades.ts";
import { isOnSheet, nameOfPurchase, scoreOf } from "./bought.ts";
import { purchasesBy, type Purchase } from "./purchase.ts";

/** Both games count what is spent from the sheet itself, so taking a thing off gives its cost back. */
async function refund(actor: Actor, id: string | undefined): Promise<void> {
  const standing = (): Purchase | undefined => purchasesBy(actor).find((one) => one.id === id && !one.refunded);
  const purchase = standing();
  if (!purchase) return;
  const levels = purchasesBy(actor).filter((one) => one.raised === id && !one.refunded);
  const cost = levels.reduce((sum, one) => sum + one.cost, purchase.cost);
  const slots = { name: nameOfPurchase(actor, purchase), price: builderPart(rulesetOf(actor)).price(cost) };
  if (!(await choose(t("Growth.Refund"), t("Growth.RefundSure", slots), { yes: t("Growth.Refund") })) || !standing())
    return;
  await rearrange(actor, (items) => {
    if (!standing() || !isOnSheet(actor, purchase)) throw new Refusal("Notice.Outdated");
    const path = scoreOf(actor, purchase)?.path;
    const lower = gradeOf(actor.items.get(purchase.raised), -1);
    const lowered = (item: ItemSource): ItemSource =>
      item._id === purchase.raised ? { ...item, system: { ...item.system, ...lower?.system } } : item;
    // An item takes the levels that were bought for it along.
    const growth = purchasesBy(actor).map((one) =>
      one.id === id || one.raised === id ? { ...one, refunded: true } : one,
    );
    return {
      items: withoutOrphans(items.filter(({ _id }) => _id !== id).map(lowered)),
      values: { "system.growth": growth, ...(path && { [path]: Number(storedAt(actor, path)) - 1 }) },
    };
  });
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
      gone: !purchase.refunded && !isOnSheet(actor, purchase),
    }));
    return render("core/growth-history", { sheet: id, editable, rows });
  },
  actions: {
    grow: ({ actor }) => growHero(actor),
    refund: ({ actor, data, event }) => (event as MouseEvent).detail < 2 && refund(actor, data.value),
  },
};
