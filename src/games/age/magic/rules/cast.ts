/** M1–M5: casting a spell, paying for it, and resisting it. */
import type { Action, Origin, Spending, Step } from "#engine/action/action.ts";
import { REACTION, STRIKE, narrowStrike, type OrderedStrike } from "#age/attack/rules/strike-action.ts";
import { adjust, endEffect, type Change } from "#engine/change.ts";
import { poolOf, type EffectFlags } from "#engine/character.ts";
import { endedOnTargets } from "#engine/lasting.ts";
import { charmObjections } from "#engine/powers/charm.ts";
import { contextAlone } from "#engine/powers/held.ts";
import { priceTerms } from "#engine/powers/price.ts";
import type { Place } from "#engine/powers/area.ts";
import { isKept } from "#engine/powers/idle.ts";
import { leavesKeptEffect } from "#engine/powers/landing.ts";
import { beginUse, withZone, zoneEffect } from "#engine/powers/use.ts";
import { zoneTallies } from "#engine/powers/zone.ts";
import type { RuleContext } from "#engine/powers/vocabulary.ts";
import { Impossible, present, type Procedure } from "#engine/procedure.ts";
import { total } from "#engine/terms.ts";
import type { Phrase } from "#engine/text.ts";
import { rangeBand } from "#age/attack/rules/hit.ts";
import { applyRulesToTargets, pickedFor, orderedReactions } from "#age/attack/rules/strike-powers.ts";
import { buyerApplications, type NamedStunt } from "#age/stunts/rules/buy.ts";
import type { AgeCharacter, AgeSnapshot } from "#age/character/rules/character.ts";
import { cannotAct } from "#age/harm/rules/fallen.ts";
import { itemsOfType } from "#age/character/rules/items.ts";
import { castingCost } from "#age/rules/spell-roll.ts";
import { castingTest, spellEffect } from "./spell.ts";
import {
  judged,
  rollStrike,
  withReactions,
  withStunts,
  type Casting,
  type Strike,
  type StrikePlan,
} from "#age/attack/rules/strike.ts";
import { mustResist, powerOf } from "#age/attack/rules/strike-landing.ts";
import { distanceTo, orNobody, outOfRange, targetOf, type Sighted, type Targeting } from "#age/attack/rules/targets.ts";
import { marginNeeded } from "#age/rules/test.ts";
import { chosenIn, planTest, rollTest, type TestChoices } from "#age/test/rules/roll-test.ts";
import { takeAction } from "#engine/turn-actions.ts";
import { beginUpkeep, upkeepsOf } from "./upkeep.ts";
import { VOCABULARY } from "#age/vocabulary.ts";

export interface CastChoices extends Targeting, Pick<TestChoices, "focus" | "modifier" | "target" | "picks"> {
  /** The item's id. */
  spell: string;
  /** The PM chosen, before armour. */
  cost?: number;
  /** The stunts to buy at once, in order. */
  stunts?: readonly NamedStunt[];
  /** Where its area lies. */
  place?: Place | null;
}

/** M1, M2, K7: the price, the dice, the targets, and the reasons against casting. */
export function planCasting(
  snapshot: AgeSnapshot,
  who: string,
  choices: CastChoices,
): { plan: StrikePlan & { spell: Casting }; objections: Phrase[] } & Pick<CastPlan, "rest" | "whole"> {
  const caster = present(snapshot, who);
  const item = itemsOfType(caster, "age-spell").find(({ id }) => id === choices.spell);
  if (!item) throw new Impossible("Notice.Outdated");
  const { system: spell, name } = item;
  const { cost = spell.cost, focus = spell.focus, modifier, picks = {} } = choices;
  const mana = poolOf(caster, "mana").value;
  const { parts: own, rest, whole, on, area, ...effect } = spellEffect(caster, item, cost);
  const objections = [cannotAct(caster)].filter((one) => one !== undefined);

  const sighted = on === "self" ? [{ who }] : orNobody(choices);
  const far = sighted.filter(
    (one) => on !== "self" && rangeBand({ distance: distanceTo(one, choices), max: spell.range }) === "out",
  );
  const targets = sighted.flatMap((one) => {
    if (!one && (choices.defense ?? null) === null) return [];
    return { ...targetOf(snapshot, one, choices), ...(!spell.againstDefense && { defense: null }) };
  });
  const harms = own.length > 0 && !effect.healing;
  if (harms)
    objections.push(
      ...charmObjections(
        caster,
        targets.map((target) => target.who),
      ),
    );
  const facts = { ranged: true, itemType: item.type, damageTypes: own.map(({ type = "physical" }) => type) };
  const declared = { by: who, item: item.id, picks, ...(harms && { facts }) };
  const parts = [...own, ...(harms ? applyRulesToTargets(snapshot, who, declared, targets, false) : [])];

  const listed = castingCost({ cost: spell.cost, raisedTo: cost, armor: caster.numbers.worn, mana });
  const paying = contextAlone(caster, "paying", { item: item.id, facts, picks });
  const price = [...listed.terms, ...priceTerms(VOCABULARY, paying, listed.total)];
  const setup = planTest(caster, {
    ...castingTest(spell),
    focus,
    modifier,
    picks,
    target: choices.target ?? spell.target,
  });
  const picked = pickedFor(snapshot, who, { ...declared, targets }, setup, "casting");
  if (total(price) + picked.mana > mana)
    objections.push({ key: "Age.Spell.NoMana", slots: { cost: total(price) + picked.mana, mana } });
  else objections.push(...picked.objections);
  // An area is in range if any of it is.
  if (!area || far.length === sighted.length)
    objections.push(...far.map((one) => outOfRange(one, distanceTo(one, choices))));

  const casting = { ...effect, action: spell.action, price, resistMargin: marginNeeded(false, snapshot.settings) };
  return {
    plan: { name, setup, targets, parts, nonLethal: false, aim: 0, spell: casting, ...declared },
    objections,
    rest,
    whole,
  };
}

export const priceOf = ({ spell }: Pick<Strike, "spell">): number => Math.max(0, total(spell?.price ?? []));

/** M5: a casting's upkeep. It replaces one of the same spell that is kept up on none but these targets. */
function upkeepChanges(caster: AgeCharacter, casting: string, strike: Strike, flags?: EffectFlags): Change[] {
  const { spell, name, item, targets } = strike;
  const hangs = spell?.condition !== "none" || (spell.use && leavesKeptEffect(VOCABULARY, spell.use.rule));
  const keeps = hangs && !spell?.use?.zone ? targets.flatMap(({ who }) => who ?? []) : [];
  if (!keeps.length) return [beginUpkeep(casting, name, flags)];
  const replaced = upkeepsOf(caster).filter(
    (one) => one.flags.item === item && one.flags.keeps?.every((who) => keeps.includes(who)),
  );
  return [...replaced.map(endEffect), beginUpkeep(casting, name, { ...flags, item, keeps })];
}

/** M1, M2, M5: the PM and the action go whether or not the spell works. `flags` are kept on its upkeep. */
export function castCost(snapshot: AgeSnapshot, { who, key }: Origin, strike: Strike, flags?: EffectFlags): Spending {
  const { spell, record } = strike;
  if (!spell) return { changes: [] };
  const picked = pickedFor(snapshot, who, strike, record, "casting");
  const changes = [adjust("mana", 0 - priceOf(strike)), ...takeAction(snapshot, who, spell.action), ...picked.changes];
  if (spell.upkeep && record.outcome.success)
    changes.push(...upkeepChanges(present(snapshot, who), key, strike, flags));
  if (spell.use?.zone) {
    const kept = isKept(VOCABULARY, spell.use.rule) ? { source: { who, key } } : undefined;
    changes.push(...zoneEffect(VOCABULARY, snapshot, { ...spell.use, user: who }, kept));
  }
  const bought = buyerApplications(snapshot, who, strike, priceOf(strike));
  return {
    changes: [
      { who, key: "cost", changes, cost: true },
      ...bought,
      ...orderedReactions(snapshot, strike),
      ...endedOnTargets(snapshot, strike.facts ? strike.targets : []),
    ],
    tallies: [...picked.tallies, ...(spell.use ? zoneTallies(snapshot, spell.use) : [])],
  };
}

/** A casting with the same dice and stunts, for other targets. `key` names the casting. */
export function castOnOthers(snapshot: AgeSnapshot, { who, key }: Origin, strike: Strike, others: Sighted[]): Strike {
  const { spell, parts } = strike;
  const againstDefense = itemsOfType(present(snapshot, who), "age-spell").some(
    ({ id, system }) => id === strike.item && system.againstDefense,
  );
  const targets = others.map((one) => ({ ...targetOf(snapshot, one, {}), ...(!againstDefense && { defense: null }) }));
  if (strike.facts) applyRulesToTargets(snapshot, who, strike, targets, false);
  // Dice that were rolled for certain targets are theirs alone.
  const shared = parts.map((part) => (part.only ? { ...part, only: [] } : part));
  const own = { ...strike, targets, parts: shared, spell: spell && { ...spell, castAs: key } };
  return withReactions(snapshot, judged(own, snapshot.settings));
}

/** M4: the test that the target at a place owes. It throws if there is none. */
export function resistanceTest(strike: Strike, index: number): TestChoices & { who: string } {
  const [target, attribute = "none"] = [strike.targets[index], strike.spell?.resist];
  if (!target?.who || attribute === "none" || !mustResist(strike, target))
    throw new Impossible("Age.Spell.NoResistance");
  return { who: target.who, attribute, target: powerOf(strike), noStunts: true };
}

export function* resist(
  snapshot: AgeSnapshot,
  strike: Strike,
  index: number,
  chosen: Partial<TestChoices> = {},
): Procedure<Strike> {
  const { who, ...test } = resistanceTest(strike, index);
  const resistance = yield* rollTest(snapshot, who, { ...chosen, ...test });
  const targets = strike.targets.map((target, at) => (at === index ? { ...target, resistance } : target));
  return { outcome: { ...strike, targets }, changes: [] };
}

const RESISTANCE: Step<Strike, AgeSnapshot> = {
  waits: (strike) =>
    strike.targets.flatMap((target, at) => (target.who && mustResist(strike, target) ? { at, who: target.who } : [])),
  options: () => [{ id: "resist" }],
  take: (snapshot, _origin, strike, at, answer) => resist(snapshot, strike, at, chosenIn(answer)),
};

/** `rest` is what the spell's rule does besides damage, healing and a condition. */
export type CastPlan = OrderedStrike & {
  spell: Casting;
  rest?: RuleContext;
  whole?: RuleContext;
  place?: Place | null;
};

export const CAST: Action<CastChoices, CastPlan, Strike, AgeSnapshot> = {
  ...STRIKE,
  plan(snapshot, who, choices) {
    const { plan, objections, ...rules } = planCasting(snapshot, who, choices);
    return { plan: { ...plan, ...rules, stunts: choices.stunts, place: choices.place }, objections };
  },
  *roll(snapshot, who, { stunts, rest, whole, place, ...plan }) {
    const strike = yield* withStunts(snapshot, who, yield* rollStrike(snapshot, who, plan), stunts);
    if (!rest || !strike.record.outcome.success) return strike;
    const reached = strike.targets.flatMap((target) => (target.hit && target.who) || []);
    const use = yield* beginUse({ ...rest, snapshot }, reached);
    return { ...strike, spell: { ...plan.spell, use: whole ? withZone({ ...whole, snapshot }, use, place) : use } };
  },
  price: castCost,
  steps: { react: REACTION, resist: RESISTANCE },
  narrow: narrowStrike,
};
