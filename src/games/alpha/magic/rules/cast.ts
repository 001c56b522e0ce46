/** C5: a spell that does no more than heal. */
import type { Action } from "#engine/action/action.ts";
import { pickedRules } from "#engine/powers/offers.ts";
import type { Amount } from "#engine/powers/amount.ts";
import { rulesOf, ruleContext, contextAlone } from "#engine/powers/held.ts";
import { joinPrices, payingContext, listPrice, discounted, manaPrice } from "#engine/powers/price.ts";
import type { Context, Picks } from "#engine/powers/vocabulary.ts";
import { wardOf } from "#engine/powers/ward.ts";
import { present, roll, Impossible } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";
import { usualAction } from "#alpha/character/rules/actions.ts";
import { cannotAct } from "#alpha/character/rules/able.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { healingRefusal } from "#alpha/character/rules/fallen.ts";
import { schoolsCast, spellObjections, interference, healingOn } from "#alpha/character/rules/mana.ts";
import type { HealingSource } from "#alpha/character/rules/pools.ts";
import { pay } from "#alpha/character/rules/price.ts";
import { findSpell, spellOf } from "#alpha/rules/spell.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

export interface HealingRecord {
  dice: number[];
  bonus: number;
  total: number;
}

export interface CastRecord {
  item: string;
  /** The PM paid, and the spell's own. */
  cost: number;
  usualCost: number;
  healing: (HealingRecord & { targets: { uuid: string }[] }) | null;
  picks?: Picks;
  /** Why it came to nothing. */
  fizzled?: Phrase;
}

/** A spell with a fixed price in PM that does no more than heal, or holds no rule of use at all. */
export interface PlainSpell {
  cost: number;
  healing: { amount: Amount; source: HealingSource } | null;
}

export interface CastChoices {
  spell: string;
  /** In place of the spell's own, before any discount. */
  cost?: number;
  targets?: string[];
  /** Those whose Interferência Mágica reaches the caster. */
  near?: string[];
  picks?: Picks;
}

export interface CastPlan extends Required<CastChoices>, PlainSpell {
  usualCost: number;
}

export const spellContext = (
  snapshot: AlphaSnapshot,
  who: string,
  { spell, near = [], picks }: CastChoices,
): Context => ({
  snapshot,
  self: present(snapshot, who),
  moment: "use",
  item: spell,
  facts: { itemType: "alpha-spell", near },
  picks,
});

/** Undefined for any other spell, which is an attack or is used as any power is. */
export function plainSpell(character: AlphaCharacter, id: string): PlainSpell | undefined {
  const [held, second] = rulesOf(VOCABULARY, character).filter(
    ({ holder, rule }) => holder.id === id && rule.when.type === "use",
  );
  if (!held) return { cost: spellOf(character, id).system.cost, healing: null };
  const {
    if: facts,
    cost,
    do: [word, ...more],
    to,
    resisted,
    until,
  } = held.rule;
  const fixed = cost.every(({ type, each }) => type === "mana" && each === "once");
  if (
    second ||
    word?.type !== "heal" ||
    more.length ||
    facts.length ||
    !fixed ||
    to?.type !== "targets" ||
    resisted ||
    until
  )
    return undefined;
  const context = ruleContext(VOCABULARY, contextAlone(character, "use"), held);
  return {
    cost: listPrice([context]).mana,
    healing: { amount: context.amount(word.amount), source: word.source as HealingSource },
  };
}

/** What the rules that were picked for paying ask. */
const pickedFor = (context: Context): ReturnType<typeof listPrice> =>
  listPrice(pickedRules(VOCABULARY, payingContext(context)));

/** The source is read from the spell, since a card's author writes its state. */
function sourceOf({ characters }: AlphaSnapshot, who: string, { item }: CastRecord): HealingSource {
  const caster = characters.get(who);
  return (caster && findSpell(caster, item) && plainSpell(caster, item)?.healing?.source) || "magic";
}

/** D4, D5: why the healing does not reach the target at a place. The dead need a spell that revives. */
export function healingObjection(snapshot: AlphaSnapshot, who: string, record: CastRecord, at: number): Phrase | false {
  const target = snapshot.characters.get(record.healing?.targets[at]?.uuid ?? "");
  const caster = snapshot.characters.get(who);
  const schools = caster && schoolsCast(VOCABULARY, caster, record.item);
  if (target && wardOf(VOCABULARY, target, { user: who, schools }))
    return { key: "Rule.Warded.immune", about: target.id };
  return (target && healingRefusal(target, sourceOf(snapshot, who, record))) || false;
}

const healKey = (at: number): string => `heal${at}`;

export const CAST: Action<CastChoices, CastPlan, CastRecord, AlphaSnapshot> = {
  plan(snapshot, who, { spell: id, cost: asked, targets = [], near = [], picks = {} }) {
    const spell = plainSpell(present(snapshot, who), id);
    if (!spell) throw new Impossible("Rule.Refused.gone");
    const context = spellContext(snapshot, who, { spell: id, picks });
    const picked = pickedFor(context);
    const cost = discounted(VOCABULARY, context, (asked ?? spell.cost) + picked.mana);
    const objections = [
      cannotAct(present(snapshot, who)) || [],
      manaPrice(VOCABULARY, context, cost).objections ?? [],
      picked.objections,
      spellObjections(VOCABULARY, context),
    ].flat();
    return { plan: { ...spell, spell: id, cost, usualCost: spell.cost, targets, near, picks }, objections };
  },
  *roll(snapshot, who, plan) {
    const { spell: item, cost, usualCost, picks, healing } = plan;
    const record = { item, cost, usualCost, picks, healing: null };
    const fizzled = yield* interference(VOCABULARY, spellContext(snapshot, who, plan));
    if (fizzled) return { ...record, fizzled };
    if (!healing) return record;
    const bonus = Math.trunc(healing.amount.flat);
    const dice = healing.amount.dice.length
      ? yield* roll(who, "healing", healing.amount.dice, { modifier: bonus })
      : [];
    const sum = dice.reduce((all, die) => all + die, bonus);
    const targets = plan.targets.map((uuid) => ({ uuid }));
    return { ...record, healing: { dice, bonus, total: Math.max(0, sum), targets } };
  },
  price(snapshot, { who }, { item, cost, picks }) {
    const context = spellContext(snapshot, who, { spell: item, picks });
    const { changes, tallies } = joinPrices([manaPrice(VOCABULARY, context, cost), pickedFor(context)]);
    return { changes: pay(who, { pm: 0 }, [...changes, ...usualAction(snapshot, who)]), tallies };
  },
  targets: ({ healing }) => healing?.targets.map(({ uuid }) => uuid) ?? [],
  keyOf: healKey,
  /** Neither the dead nor the gone hold up the others. Asked for singly, it is the narrator's miracle. */
  lands: (snapshot, { who: by }, record, rows, singly) =>
    rows.flatMap((at) => {
      const target = snapshot.characters.get(record.healing?.targets[at]?.uuid ?? "");
      const refused = healingObjection(snapshot, by, record, at);
      if (!target || !record.healing || (refused && !singly)) return [];
      const source = refused ? "resurrection" : sourceOf(snapshot, by, record);
      return { who: target.id, key: healKey(at), changes: healingOn(VOCABULARY, target, record.healing.total, source) };
    }),
  succeeds: ({ fizzled }) => !fizzled,
};
