/** C5, K6, K11: spells that do not attack, Energia Extra, and reloading. */
import { refill, setStatus } from "#engine/change.ts";
import { hasStatus, poolOf } from "#engine/character.ts";
import { untilNextTurn } from "#engine/lasting.ts";
import type { Amount } from "#engine/powers/amount.ts";
import { rulesOf, ruleContext, contextAlone } from "#engine/powers/held.ts";
import { listPrice, discounted, manaPrice } from "#engine/powers/price.ts";
import type { Context } from "#engine/powers/vocabulary.ts";
import { object, present, roll, Impossible, type Application, type Procedure } from "#engine/procedure.ts";
import { clockOf } from "#engine/snapshot.ts";
import type { Phrase } from "#engine/text.ts";
import { cannotAct, isVeryWeak } from "#alpha/character/rules/able.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { deathOf, healingRefusal } from "#alpha/character/rules/fallen.ts";
import { spellObjections, interference, healingOn } from "#alpha/character/rules/mana.ts";
import { extraEnergy, type HealingSource } from "#alpha/character/rules/pools.ts";
import { MOST_SHOTS, pay } from "#alpha/character/rules/price.ts";
import { spellOf } from "#alpha/rules/spell.ts";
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
  healing: HealingRecord | null;
  /** Why it came to nothing. */
  fizzled?: Phrase;
}

/** A spell with a fixed price in PM that does no more than heal, or holds no rule of use at all. */
export interface PlainSpell {
  cost: number;
  healing: { amount: Amount; source: HealingSource } | null;
}

const spellContext = (snapshot: AlphaSnapshot, who: string, item: string, near: string[] = []): Context => ({
  snapshot,
  self: present(snapshot, who),
  moment: "use",
  item,
  facts: { itemType: "alpha-spell", near },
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

/** The PM that a spell takes when it is cast for so many. */
export const spellPm = (snapshot: AlphaSnapshot, who: string, spell: string, cost: number): number =>
  discounted(VOCABULARY, spellContext(snapshot, who, spell), cost);

/** Takes a spell's PM, which are already discounted. */
export const payForSpell = (snapshot: AlphaSnapshot, who: string, spell: string, pm: number): Application[] =>
  pay(who, { pm: 0 }, manaPrice(VOCABULARY, spellContext(snapshot, who, spell), pm).changes);

/** Why a spell should not be cast for so many PM. */
export function castObjections(snapshot: AlphaSnapshot, who: string, spell: string, cost: number): Phrase[] {
  const context = spellContext(snapshot, who, spell);
  const down = cannotAct(present(snapshot, who));
  const price = manaPrice(VOCABULARY, context, spellPm(snapshot, who, spell, cost));
  return [...(down ? [down] : []), ...(price.objections ?? []), ...spellObjections(VOCABULARY, context)];
}

/** Pays for a plain spell and rolls its healing, which is `applyHealing`'s to give. */
export function* cast(
  snapshot: AlphaSnapshot,
  who: string,
  choices: { spell: string; cost?: number; near?: string[] },
): Procedure<CastRecord> {
  const item = choices.spell;
  const spell = plainSpell(present(snapshot, who), item);
  if (!spell) throw new Impossible("Rule.Refused.gone");
  const { cost: asked = spell.cost } = choices;
  yield* object(...castObjections(snapshot, who, item, asked));
  const fizzled = yield* interference(VOCABULARY, spellContext(snapshot, who, item, choices.near));
  let healing: HealingRecord | null = null;
  if (spell.healing && !fizzled) {
    const { flat, dice: asks } = spell.healing.amount;
    const bonus = Math.trunc(flat);
    const dice = asks.length ? yield* roll(who, "healing", asks, { modifier: bonus }) : [];
    healing = {
      dice,
      bonus,
      total: Math.max(
        0,
        dice.reduce((sum, die) => sum + die, bonus),
      ),
    };
  }
  const cost = spellPm(snapshot, who, item, asked);
  const outcome = { item, cost, usualCost: spell.cost, healing, ...(fizzled && { fizzled }) };
  return { outcome, changes: payForSpell(snapshot, who, item, cost) };
}

/** D4, D5: magic reaches all but the dead, who need a spell that revives. Neither they nor the gone hold up the others. */
export function* applyHealing(
  snapshot: AlphaSnapshot,
  { total, revives = false }: { total: number; revives?: boolean },
  targets: readonly Pick<Application, "who" | "key">[],
): Procedure<null> {
  const source = revives ? "resurrection" : "magic";
  const here = targets.filter(({ who }) => snapshot.characters.has(who));
  const refusals = here.map(({ who }) => healingRefusal(present(snapshot, who), source));
  const reached = here.filter((_target, index) => !refusals[index]);
  if (!reached.length) yield* object(refusals[0]);
  const changes = (reached.length ? reached : here).map(({ who, key }) => ({
    who,
    key,
    changes: healingOn(VOCABULARY, present(snapshot, who), total, reached.length ? source : "resurrection"),
  }));
  return { outcome: null, changes };
}

function energyOf(snapshot: AlphaSnapshot, character: AlphaCharacter): ReturnType<typeof extraEnergy> {
  const { stats, profile } = character.numbers;
  const [{ value: pv, max: maxPv }, { value: pm }] = [poolOf(character, "health"), poolOf(character, "mana")];
  const death = deathOf(character, clockOf(snapshot, character.id));
  return extraEnergy({ pv, pm, maxPv, R: stats.R, profile, death });
}

/** What Energia Extra does, whether or not it should be used. */
export function energyChanges(snapshot: AlphaSnapshot, who: string): Application[] {
  const character = present(snapshot, who);
  const pm = poolOf(character, "mana").value - energyOf(snapshot, character).pm;
  const exposed = setStatus("defenceless", true, { flags: untilNextTurn(snapshot, character) });
  return pay(who, { pm }, [refill("health"), exposed]);
}

export function* useEnergy(snapshot: AlphaSnapshot, who: string): Procedure<null> {
  const character = present(snapshot, who);
  const down = (!isVeryWeak(character) || hasStatus(character, "asleep")) && cannotAct(character);
  const { refusal } = energyOf(snapshot, character);
  yield* object(down || (refusal && { key: `Alpha.Refusal.${refusal}` }));
  return { outcome: null, changes: energyChanges(snapshot, who) };
}

export const reloadChanges = (who: string): Application[] =>
  pay(who, { pm: 0 }, [{ op: "add", path: "system.ammoUsed", amount: -MOST_SHOTS }]);
