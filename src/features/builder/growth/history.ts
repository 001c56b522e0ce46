/** What a hero has bought with experience, and taking it back. */
import { builderPart } from "../builder.ts";
import { growHero } from "../open.ts";
import { choose, overrule } from "#ui/forms/ask.ts";
import { withoutOrphans } from "#engine/grants/bring.ts";
import { sourceOf } from "#features/grants/library.ts";
import { rearrange, type Rearranging } from "#features/grants/store.ts";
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

/** A hero's items and values without a purchase. An item takes the levels that were bought for it along. */
function without(actor: Actor, purchase: Purchase, items: ItemSource[]): Rearranging {
  const { id, raised } = purchase;
  const path = scoreOf(actor, purchase)?.path;
  const lower = gradeOf(actor.items.get(raised), -1);
  const lowered = (item: ItemSource): ItemSource =>
    item._id === raised ? { ...item, system: { ...item.system, ...lower?.system } } : item;
  const growth = purchasesBy(actor).map((one) =>
    one.id === id || one.raised === id ? { ...one, refunded: true } : one,
  );
  return {
    items: withoutOrphans(items.filter(({ _id }) => _id !== id).map(lowered)),
    values: { "system.growth": growth, ...(path && { [path]: Number(storedAt(actor, path)) - 1 }) },
  };
}

/** What would be unspent without a purchase. One price may hang on another, so its old cost does not tell. */
async function leftWithout(actor: Actor, purchase: Purchase): Promise<number> {
  const { draftActor } = await import("../drafts.ts");
  const { items, values } = without(actor, purchase, actor.items.map(sourceOf));
  const { flags: _flags, ...source } = actor.toObject();
  return builderPart(rulesetOf(actor)).left(draftActor(foundry.utils.mergeObject(source, { ...values, items })));
}

/** Both games count what is spent from the sheet itself, so taking a thing off gives its cost back. */
async function refund(actor: Actor, id: string | undefined): Promise<void> {
  const standing = (): Purchase | undefined => purchasesBy(actor).find((one) => one.id === id && !one.refunded);
  const purchase = standing();
  if (!purchase) return;
  const part = builderPart(rulesetOf(actor));
  const left = await leftWithout(actor, purchase);
  const gain = left - part.left(actor);
  // An option that gave points takes them away again.
  if (gain < 0 && left < 0 && !(await overrule("Growth.Spent", { name: actor.name, debt: -left }))) return;
  const slots = { name: nameOfPurchase(actor, purchase), price: part.price(gain) };
  if (!(await choose(t("Growth.Refund"), t("Growth.RefundSure", slots), { yes: t("Growth.Refund") })) || !standing())
    return;
  await rearrange(actor, (items) => {
    if (!standing() || !isOnSheet(actor, purchase)) throw new Refusal("Notice.Outdated");
    return without(actor, purchase, items);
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
