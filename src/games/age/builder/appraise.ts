/** C10: what is left of a hero's budget, and what an item would take of it. */
import type { Figure, Appraisal, Quote } from "#features/builder/builder.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { Refusal } from "#host/notices.ts";
import { signed, t, plural } from "#host/text.ts";
import { evolutionsLeft, holdingsOf } from "#age/sheet/budget.ts";
import { ageData } from "#age/data/actor.ts";
import { creationAdvice } from "./rules/creation.ts";
import { ruleSettings } from "#age/data/settings.ts";

const minus = (value: number): string => (value < 0 ? signed(value) : String(value));

export const evolutionsFigure = (hero: Actor): Figure => ({
  label: t("Age.Advances.Left"),
  value: minus(evolutionsLeft(hero)),
  warning: evolutionsLeft(hero) < 0,
});

/** What Evoluções have paid for is not over the budget. */
export function purse(hero: Actor): Figure[] {
  const [holdings, settings] = [holdingsOf(hero), ruleSettings()];
  const { advice } = creationAdvice(holdings, settings);
  const figure = (id: "points" | "focuses" | "talents", of: number): Figure => {
    const valueOf = (end: string): number => advice.find((one) => one.id === id + end)?.value ?? 0;
    return {
      label: t(`Age.Builder.${id}`),
      value: `${minus(valueOf("Left") - valueOf("Over"))} / ${of}`,
      warning: valueOf("Over") > 0,
    };
  };
  return [
    figure("points", settings.creationPoints),
    figure("focuses", settings.creationFocuses),
    figure("talents", settings.creationTalents),
    ...(holdings.evolutions ? [evolutionsFigure(hero)] : []),
  ];
}

export function appraiser(actor: Actor, growing: boolean): (item: ItemSource) => Appraisal {
  const { isHero, mana, reduction } = ageData(actor);
  const [holdings, settings] = [holdingsOf(actor), ruleSettings()];
  const oneMore = (what: "focuses" | "talents"): Appraisal => {
    const spent = (more: number): number =>
      creationAdvice({ ...holdings, [what]: holdings[what] + more }, settings).spent;
    const cost = isHero ? spent(1) - spent(0) : 0;
    const price = cost && (growing || holdings.evolutions) ? plural("Age.Advances.Count", cost) : undefined;
    return { once: true, price, dear: cost > Math.max(0, evolutionsLeft(actor)) };
  };
  const known: Record<string, Appraisal> = {
    "age-focus": oneMore("focuses"),
    "age-talent": oneMore("talents"),
    "age-stunt": { once: true },
  };
  return ({ type, system }) => {
    if (type !== "age-spell") return known[type] ?? {};
    const cost = Number(system.cost) + reduction.worn;
    return { once: true, caution: cost > mana.max ? t("Age.Builder.NoMana", { cost, max: mana.max }) : undefined };
  };
}

export function quote(before: Actor, after: Actor): Quote {
  const left = evolutionsLeft(before);
  const cost = left - evolutionsLeft(after);
  const slots = { price: plural("Age.Advances.Count", cost), left: Math.max(0, left) };
  return { cost, ...(cost > slots.left && { objection: new Refusal("Age.Advances.TooDear", slots) }) };
}
