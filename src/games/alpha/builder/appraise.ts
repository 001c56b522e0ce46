/** What an item would cost a character, and what it takes to buy one with PE. */
import { pointsToBuy } from "#alpha/rules/points.ts";
import { gradesOf } from "./rules/grades.ts";
import { isIdleOption } from "./rules/options.ts";
import type { Appraisal, Quote } from "#features/builder/builder.ts";
import { remembering } from "#features/builder/remembering.ts";
import { storedSource } from "#features/builder/source.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { withValue } from "#engine/json.ts";
import { Refusal } from "#host/notices.ts";
import { say } from "#host/phrases.ts";
import { t } from "#host/text.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { auditFor } from "#alpha/experience/audit.ts";
import { buyPoints } from "#alpha/experience/start.ts";
import { auditOf, whyNotCast, purchasesOf, costFor } from "./rules/budget.ts";
import { ruleSettings } from "#alpha/data/settings.ts";
import { minus } from "./figures.ts";

/** C6: how many points a hero's PE would buy. */
const affordable = (hero: Actor): number => Math.floor(alphaData(hero).pe / ruleSettings().pePerPoint);

export function appraiser(actor: Actor, growing: boolean): (item: ItemSource) => Appraisal {
  const [self, audit, items] = [alphaCharacter(actor), auditFor(actor), actor.items.map(storedSource)];
  const left = Math.max(0, audit.left) + (growing ? affordable(actor) : 0);
  const unique = items.find(({ type }) => type === "alpha-unique");
  const priced = remembering((points: number) => t("Alpha.Cost", { cost: minus(points) }));
  return (item) => {
    if (item.type === "alpha-spell") {
      const reason = whyNotCast(self, item);
      return { once: true, caution: reason && say(reason) };
    }
    // These two are told here, so that "within reach" need not make an item of each and ask for its objections.
    if (item.system.reserved)
      return {
        price: t("Alpha.Points.NotForSale"),
        reserved: { key: "Alpha.Points.reserved", slots: { item: item.name } },
      };
    if (isIdleOption(item, items))
      return { price: priced(0), caution: t("Alpha.Points.idleOption", { item: item.name }) };
    const [purchase] = purchasesOf(self, item, items);
    if (!purchase) return {};
    const { kind, cost = 0 } = purchase;
    if (kind === "specialisation") {
      const more = audit.left - auditOf(self, [...items, item], ruleSettings()).left;
      return { price: priced(more), dear: self.hero && more > left };
    }
    const points = kind === "disadvantage" ? -Math.abs(cost) : cost;
    const overLimit = kind === "disadvantage" && points < 0 && audit.disadvantages - points > audit.disadvantageLimit;
    // A new unique advantage takes the place of the old.
    const back = kind === "unique" && unique ? costFor(self, unique, items) : 0;
    const grades = gradesOf(item);
    const last = grades.length > 1 && Number(grades.at(-1)?.system.cost);
    const price = last === false ? priced(points) : t("Alpha.Points.Range", { from: minus(points), to: priced(last) });
    return { price, dear: self.hero && (overLimit || points - back > left) };
  };
}

/** C6: unspent points go first, and PE buy the rest. */
export function quote(before: Actor, after: Actor): Quote {
  const [{ pe, earned }, settings] = [alphaData(before), ruleSettings()];
  const { left, warnings } = auditFor(before);
  const cost = left - auditFor(after).left;
  const points = pointsToBuy(cost, left);
  const price = points * settings.pePerPoint;
  if (price > pe) return { cost, objection: new Refusal("Alpha.Builder.TooDear", { price, pe }) };
  const paid = withValue(alphaCharacter(after), "system.earned", earned + points);
  const overFive = auditOf(paid, after.items.map(storedSource), settings).warnings.includes("overFive");
  return {
    cost,
    values: { "system.pe": pe - price, "system.earned": earned + points },
    ...(overFive && !warnings.includes("overFive") && { objection: new Refusal("Alpha.Points.overFive") }),
    pay: async () => points > 0 && buyPoints(before, points),
  };
}
