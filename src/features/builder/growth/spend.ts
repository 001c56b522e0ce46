/** Buying one thing with experience: before and after, then the price, the history and the thing itself. */
import { askChoices } from "#features/grants/choose.ts";
import { builderPart, type Builder, type Figure, type Quote } from "../builder.ts";
import { withNewId, copyOfItem } from "../catalogue.ts";
import { previewOf, storeDraft } from "../drafts.ts";
import { withItem, withValues, NO_DRAFT, type Draft } from "#engine/draft.ts";
import { sameJson } from "#engine/json.ts";
import { ask } from "#ui/forms/ask.ts";
import { valueAt, storedAt } from "#host/foundry/documents.ts";
import { mayAdd } from "#features/items/objections.ts";
import { attempt, Refusal } from "#host/notices.ts";
import { summaryOf } from "#features/powers/summary.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { purchasesBy, type Purchase } from "./purchase.ts";

type Wish = { item: Item } | { score: string };

function figuresOf(builder: Builder, hero: Actor): Figure[] {
  const scores = builderPart(rulesetOf(hero))
    .scores()
    .map(({ label, path }) => ({ label, value: Number(valueAt(hero, path)) }));
  return [...scores, ...builder.figures(hero), ...builder.growth.purse(hero)];
}

/** The figures that differ, and the items that come. */
function comparison(builder: Builder, before: Actor, after: Actor): object {
  const old = figuresOf(builder, before);
  const rows = figuresOf(builder, after).flatMap(({ label, value: to }) => {
    const from = old.find((one) => one.label === label)?.value ?? "—";
    return from === to ? [] : { label, from, to };
  });
  const gained = after.items.filter(({ id }) => !before.items.has(id ?? ""));
  return {
    rows,
    gains: gained.map((item) => ({ name: item.name, text: summaryOf(item, valueAt(item, "system.rules")).join(" ") })),
  };
}

export async function spend(actor: Actor, builder: Builder, wish: Wish): Promise<void> {
  const part = builderPart(rulesetOf(actor));
  if ("item" in wish && !(await mayAdd(actor, wish.item))) return;
  const item = "item" in wish ? withNewId(copyOfItem(wish.item)) : undefined;
  const score = "score" in wish ? part.scores().find(({ id }) => id === wish.score) : undefined;
  const raised = (): number => (score ? Number(storedAt(actor, score.path)) + 1 : 0);
  const to = raised();
  if (!item && (!score || to > score.max)) return;
  const draft: Draft = item ? withItem(NO_DRAFT, item) : withValues(NO_DRAFT, { [score?.path ?? ""]: to });
  const quoted = async (): Promise<Quote> => builder.growth.quote(actor, await previewOf(actor, draft));

  const { cost, values = {}, objection } = await quoted();
  if (objection && !game.user.isGM) throw objection;
  const after = await previewOf(actor, withValues(draft, values));
  const agreed = await ask({
    title: `${t("Growth.Buy")}: ${item?.name ?? score?.label}`,
    ruleset: rulesetOf(actor)?.id,
    text: t("Growth.Costs", { price: part.price(cost) }),
    buttons: { buy: t(objection ? "Overrule.Anyway" : "Growth.Buy") },
    read: () => true,
    preview: () =>
      render("core/growth-preview", { ...comparison(builder, actor, after), objection: objection?.message }),
  });
  if (!agreed) return;

  const now = await quoted();
  const same = now.cost === cost && now.objection?.key === objection?.key && sameJson(now.values ?? {}, values);
  if (!same || raised() !== to) throw new Refusal("Notice.Outdated");
  await now.pay?.();
  const purchase: Purchase = {
    id: item?._id ?? foundry.utils.randomID(),
    name: item?.name ?? "",
    score: score?.id ?? "",
    to,
    cost,
    at: Math.floor(game.time.worldTime),
    refunded: false,
  };
  const before = new Set(actor.items.keys());
  await storeDraft(actor, draft, { "system.growth": [...purchasesBy(actor), purchase] });
  void attempt(() => askChoices(actor, (id) => !before.has(id)));
}
