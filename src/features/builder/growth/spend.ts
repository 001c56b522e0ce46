/** Buying one thing with experience: before and after, then the price, the history and the thing itself. */
import { copyOfItem } from "#features/catalogue/copy.ts";
import { askChoices } from "#features/grants/choose.ts";
import { builderPart, type Builder, type Figure, type Quote } from "../builder.ts";
import { withNewId } from "../catalogue.ts";
import { hasDraft } from "../blank.ts";
import { draftOf, keepDraft, previewOf, storeDraft } from "../drafts.ts";
import { revised, withItem, withValues, NO_DRAFT, type Draft } from "#engine/draft.ts";
import { atChosenGrade, gradeOf } from "../grades.ts";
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

/** A new item, or the id of a score or of an owned item to raise. */
type Wish = { item: Item } | { raise: string };

function figuresOf(builder: Builder, hero: Actor): Figure[] {
  const scores = builderPart(rulesetOf(hero))
    .scores()
    .map(({ label, path }) => ({ label, value: Number(valueAt(hero, path)) }));
  return [...scores, ...builder.figures(hero), ...builder.growth.purse(hero)];
}

/** The figures that differ, and the items that come or grow. */
function comparison(builder: Builder, before: Actor, after: Actor): object {
  const old = figuresOf(builder, before);
  const rows = figuresOf(builder, after).flatMap(({ label, value: to }) => {
    const from = old.find((one) => one.label === label)?.value ?? "—";
    return from === to ? [] : { label, from, to };
  });
  const rulesOf = (item: Item | undefined): unknown => item && valueAt(item, "system.rules");
  const isNew = (item: Item): boolean =>
    !before.items.has(item.id ?? "") || !sameJson(rulesOf(item), rulesOf(before.items.get(item.id ?? "")));
  const gained = after.items.filter(isNew);
  return {
    rows,
    gains: gained.map((item) => ({ name: item.name, text: summaryOf(item, rulesOf(item)).join(" ") })),
  };
}

/** What a wish would do to the sheet, and its line in the history. */
interface Offer {
  label: string;
  draft: Draft;
  line: Pick<Purchase, "id"> & Partial<Purchase>;
}

function raising(actor: Actor, id: string): Offer | null {
  const [item, line] = [actor.items.get(id), { id: foundry.utils.randomID() }];
  const grade = gradeOf(item, 1);
  if (item && grade) {
    const { name } = item;
    return {
      label: name,
      draft: revised(NO_DRAFT, id, grade.system),
      line: { ...line, name, raised: id, to: grade.value },
    };
  }
  const score = builderPart(rulesetOf(actor))
    .scores()
    .find((one) => one.id === id);
  const to = score ? Number(storedAt(actor, score.path)) + 1 : 0;
  if (!score || to > score.max) return null;
  return { label: score.label, draft: withValues(NO_DRAFT, { [score.path]: to }), line: { ...line, score: id, to } };
}

async function adding(actor: Actor, wanted: Item): Promise<Offer | null> {
  const item = (await mayAdd(actor, wanted)) && (await atChosenGrade(withNewId(copyOfItem(wanted))));
  return item ? { label: item.name, draft: withItem(NO_DRAFT, item), line: { id: item._id, name: item.name } } : null;
}

export async function spend(actor: Actor, builder: Builder, wish: Wish): Promise<void> {
  const part = builderPart(rulesetOf(actor));
  const offer = "item" in wish ? await adding(actor, wish.item) : raising(actor, wish.raise);
  if (!offer) return;
  const { label, draft, line } = offer;
  const quoted = async (): Promise<Quote> => builder.growth.quote(actor, await previewOf(actor, draft));

  const { cost, values = {}, objection } = await quoted();
  if (objection && !game.user.isGM) throw objection;
  const after = await previewOf(actor, withValues(draft, values));
  const agreed = await ask({
    title: `${t("Growth.Buy")}: ${label}`,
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
  const hasMoved = "raise" in wish && !sameJson(raising(actor, wish.raise)?.draft, draft);
  if (!same || hasMoved) throw new Refusal("Notice.Outdated");
  // A draft of format 2 does not say how far the hero had grown, until it is stored again.
  if (hasDraft(actor)) await keepDraft(actor, draftOf(actor));
  await now.pay?.();
  const at = Math.floor(game.time.worldTime);
  const purchase: Purchase = { name: "", score: "", raised: "", to: 0, ...line, cost, at, refunded: false };
  const before = new Set(actor.items.keys());
  await storeDraft(actor, draft, { "system.growth": [...purchasesBy(actor), purchase] });
  void attempt(() => askChoices(actor, (id) => !before.has(id)));
}
