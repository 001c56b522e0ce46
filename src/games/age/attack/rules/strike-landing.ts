/** What a strike that has been rolled comes to for each of its targets. */
import type { Origin } from "#engine/action/action.ts";
import { addEffect, type Change } from "#engine/change.ts";
import { modified, about } from "#engine/powers/modifiers.ts";
import { struck, setOff } from "#engine/powers/due.ts";
import { insideEffect, landing } from "#engine/powers/landing.ts";
import type { Application } from "#engine/procedure.ts";
import { landBlow, landHealing } from "#age/harm/rules/blow.ts";
import { conditionChanges, boughtEffects, isForTarget } from "#age/stunts/rules/buy.ts";
import type { AgeCharacter, AgeSnapshot } from "#age/character/rules/character.ts";
import { withAffinities } from "#age/rules/damage-types.ts";
import { resolveDamage, rolledParts, type DamagePart } from "#age/rules/damage.ts";
import { resistedParts } from "#age/rules/spell-roll.ts";
import type { Target } from "./targets.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
import { boughtDice, needsAmount, type Strike } from "./strike.ts";

/** What the parts came to that the target at a place takes or, with no place, that all do. */
function partsOf(strike: Strike, place = -1): DamagePart[] {
  const amounts = strike.faces ? rolledParts(strike.parts, strike.faces, boughtDice(strike)) : [];
  return amounts.flatMap((amount, index) => {
    const { only, type } = strike.parts[index] ?? {};
    return only && !only.includes(place) ? [] : { ...amount, type };
  });
}

const sumOf = (parts: DamagePart[]): number => resolveDamage({ parts, reduction: 0 }).rolled;

/** The damage or healing rolled, which anyone may see. */
export const rolledAmount = (strike: Strike): number => sumOf(partsOf(strike));

/** M4: Poder de Feitiço, with stunts. */
export const powerOf = (strike: Strike): number => (strike.spell?.power ?? 0) + boughtEffects(strike).spellpower;

/** M4: whether a target resisted, as the spell's power stands. */
export const hasResisted = (strike: Strike, { resistance }: Target): boolean =>
  resistance !== null && resistance.outcome.total - powerOf(strike) >= (strike.spell?.resistMargin ?? 0);

export const mustResist = ({ spell }: Strike, target: Target): boolean =>
  Boolean(spell && spell.resist !== "none" && target.who && target.hit) && !target.resistance && target.amount === null;

/** Whether it does anything to those whom it hits. */
export const affectsTargets = (strike: Strike): boolean =>
  strike.parts.length > 0 ||
  (strike.spell?.condition ?? "none") !== "none" ||
  boughtEffects(strike).conditions.length > 0 ||
  Boolean(strike.spell?.use) ||
  (strike.bought ?? []).some(({ rules }) => rules?.some(isForTarget));

/** The places of the targets who are hit, are affected, and have nothing left to roll. */
export function readyTargets(strike: Strike): number[] {
  if (!affectsTargets(strike)) return [];
  const unrolled = needsAmount(strike);
  return strike.targets.flatMap((target, index) => {
    const waits = mustResist(strike, target) || ((unrolled || target.reaction === "open") && target.amount === null);
    return target.who && target.hit && !waits ? [index] : [];
  });
}

/** K5, M3, M4: the Saúde that a target would lose or regain, and the changes that do it. */
export function amountFor(strike: Strike, target: Target, victim: AgeCharacter): { amount: number; changes: Change[] } {
  const { spell, nonLethal } = strike;
  const { modifiers = [] } = target;
  // What is added counts once, on the first part. What multiplies counts on each.
  const onFirst = about(modifiers, "damage");
  const onOthers = onFirst.filter(({ how }) => how !== "add");
  const dealt = partsOf(strike, strike.targets.indexOf(target)).map((part, index) => ({
    ...part,
    amount: Math.floor(modified(part.amount, index ? onOthers : onFirst)),
  }));
  const rolled = spell?.healing ? dealt : withAffinities(dealt, victim.numbers.affinities);
  const parts = spell && hasResisted(strike, target) ? resistedParts(rolled, spell.resisted) : rolled;
  if (spell?.healing) {
    const amount = target.amount ?? sumOf(parts);
    return { amount, changes: landHealing(victim, amount) };
  }
  const { halveReduction } = boughtEffects(strike);
  const { damage, changes } = landBlow(victim, {
    parts,
    halveReduction,
    nonLethal,
    modifiers,
    typed: true,
    final: target.amount,
  });
  return { amount: damage, changes };
}

export const targetKey = (index: number): string => `target${index}`;

function changesFor(
  snapshot: AgeSnapshot,
  strike: Strike,
  target: Target,
  victim: AgeCharacter,
  origin: Origin,
): Change[] {
  const { spell } = strike;
  const changes = strike.parts.length ? amountFor(strike, target, victim).changes : [];
  const { item, facts, picks, bought = [] } = strike;
  const source = { who: origin.who, key: spell?.castAs ?? origin.key };
  if (hasResisted(strike, target)) {
    const { use } = spell ?? {};
    return use?.zone ? [...changes, addEffect(insideEffect({ ...use, user: origin.who }, use.zone))] : changes;
  }
  if (facts)
    changes.push(
      struck({ by: origin.who, item, facts, picks }),
      ...bought.flatMap(({ name, rules = [] }) => rules.filter(isForTarget).map((rule) => setOff(name, rule))),
    );
  if (spell?.use) {
    const use = { ...spell.use, user: origin.who, keptBy: source.key, targets: [{ who: victim.id, resistance: null }] };
    changes.push(...landing(VOCABULARY, snapshot, use, 0));
  }
  changes.push(...conditionChanges(boughtEffects(strike).conditions));
  if (spell) changes.push(...conditionChanges([spell.condition], spell.upkeep ? { source } : undefined));
  return changes;
}

/** What a strike does to some of its targets; by default, to all who are ready. One who is gone gets no changes. */
export const strikeApplications = (
  snapshot: AgeSnapshot,
  strike: Strike,
  origin: Origin,
  places: readonly number[] = readyTargets(strike),
): Application[] =>
  places.flatMap((index) => {
    const target = strike.targets[index];
    if (!target?.who) return [];
    const victim = snapshot.characters.get(target.who);
    return {
      who: target.who,
      key: targetKey(index),
      changes: victim ? changesFor(snapshot, strike, target, victim, origin) : [],
    };
  });
