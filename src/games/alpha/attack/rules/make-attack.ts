/** K2, K6–K8, C5: an attack, from its dice to the damage landing. */
import { endedByAttack } from "#engine/lasting.ts";
import { orderFor } from "#engine/powers/offers.ts";
import { listPrice, manaPrice } from "#engine/powers/price.ts";
import { struck } from "#engine/powers/triggers.ts";
import { object, roll, type Result, type Procedure } from "#engine/procedure.ts";
import type { Term } from "#engine/terms.ts";
import type { Phrase } from "#engine/text.ts";
import { rollExtras } from "./per-target.ts";
import { attackForce, type Force } from "./forces.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { attackContext, paidRules, gatherAttack, type Declared, type AttackChoices } from "./gather-attack.ts";
import { dealBlows } from "./defence-dice.ts";
import {
  reactionSpending,
  dodgeTallies,
  defendByOrder,
  returnedAttack,
  type TargetRecord,
  type Incoming,
} from "./defend.ts";
import { partnerOf, landBlow } from "#alpha/character/rules/fallen.ts";
import { interference } from "#alpha/character/rules/mana.ts";
import { pay, type AttackCost } from "#alpha/character/rules/price.ts";
import { paralysing } from "./special.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

/** A rolled attack, as its card stores it. */
export interface AttackRecord<Target extends TargetRecord = TargetRecord> extends Incoming, Declared {
  bonuses: Term[];
  /** The FA of each die. */
  forces: Force[];
  cost: Required<AttackCost>;
  targets: Target[];
  /** Why a spell came to nothing. It then has no dice and no targets. */
  fizzled?: Phrase;
}

/** What an attack uses up as it is made: its price, and the dodges and reactions that standing orders chose. */
export function attackSpending(
  snapshot: AlphaSnapshot,
  who: string,
  record: AttackRecord,
): Omit<Result<unknown>, "outcome"> {
  const { cost, targets, power } = record;
  const context = attackContext(snapshot, who, record);
  const listed = listPrice(
    paidRules(
      context,
      power,
      targets.map((target) => target.who),
    ),
  );
  const own = [
    ...(manaPrice(VOCABULARY, context, cost.pm).changes ?? []),
    ...listed.changes,
    ...endedByAttack(context.self),
  ];
  // A card's author writes its state, so a reaction is charged only where its target has ordered it.
  const reactions = targets.flatMap((target) => {
    const [character, key] = [snapshot.characters.get(target.who), target.defence?.reaction?.key];
    return character && key && orderFor(character, key) === "always" ? reactionSpending(snapshot, record, target) : [];
  });
  return {
    changes: [...pay(who, { pm: 0, shots: cost.shots }, own), ...reactions.flatMap(({ changes }) => changes)],
    tallies: [...dodgeTallies(snapshot, targets), ...listed.tallies, ...reactions.flatMap(({ tallies }) => tallies)],
  };
}

/** Rolls the FAs, and every defence that waits for nobody. The others are `defend`'s, and the damage `applyDamage`'s. */
export function* attack(
  snapshot: AlphaSnapshot,
  who: string,
  choices: Partial<AttackChoices>,
): Procedure<AttackRecord> {
  const {
    attacks,
    targets,
    objections,
    limits: _limits,
    specials: _specials,
    move: _move,
    ...gathered
  } = gatherAttack(snapshot, who, choices);
  yield* object(...objections);
  const fizzled = yield* interference(VOCABULARY, attackContext(snapshot, who, gathered));
  if (fizzled) {
    const outcome = { ...gathered, dice: [], forces: [], targets: [], fizzled };
    return { outcome, ...attackSpending(snapshot, who, outcome) };
  }
  const dice = yield* roll(who, "attack", attacks);
  const [{ extras } = {}, ...aims] = yield* rollExtras(
    who,
    [gathered, ...targets.map(({ aim }) => aim ?? gathered)],
    attacks,
  );
  const forces = dice.map((die, index) => attackForce({ ...gathered.attacker, die, extra: extras?.[index] }));
  const outcome: AttackRecord = { ...gathered, ...(extras && { extras }), dice, forces, targets: [] };
  const dealt = dealBlows(attacks, targets.length);
  const waiting = targets.map((aimed, index): TargetRecord => ({
    ...aimed,
    ...(aimed.aim && { aim: aims[index] }),
    blows: dealt[index] ?? [],
    defence: null,
    adjusted: null,
  }));
  for (const target of waiting) {
    target.defence = yield* defendByOrder(snapshot, outcome, target);
    outcome.targets.push(target);
    const back = returnedAttack(outcome, target);
    if (back) waiting.push(back);
  }
  return { outcome, ...attackSpending(snapshot, who, outcome) };
}

/** The damage that a target is due; 0 until it has defended. */
export const damageTo = ({ defence, adjusted }: TargetRecord): number => (defence ? (adjusted ?? defence.damage) : 0);

/** Whether anything is to land on a target: damage, or what a harmless attack brings when it beats FD. */
export const isStruck = ({ facts }: Declared, target: TargetRecord): boolean =>
  damageTo(target) > 0 || (facts?.harmless === true && Boolean(target.defence?.blows.some((blow) => blow?.margin)));

export const damageKey = (index: number): string => `damage${index}`;

/** Lands the damage on the targets that `due` picks. One that is gone holds up no other, and a partner takes half. */
export function* applyDamage<Target extends TargetRecord>(
  { characters }: AlphaSnapshot,
  record: AttackRecord<Target>,
  due: (target: Target, index: number) => boolean = () => true,
): Procedure<null> {
  const { by, item, facts, picks, power } = record;
  const changes = record.targets.flatMap((target, index) => {
    const character = characters.get(target.who);
    if (!character || !isStruck(record, target) || !due(target, index)) return [];
    const partner = characters.get(partnerOf(character) ?? "");
    const shared = partner ? Math.floor(damageTo(target) / 2) : 0;
    const damage = damageTo(target) - shared;
    const blow = by && !target.returnedBy ? [struck({ by, item, facts, picks, power }), ...paralysing(facts)] : [];
    return [
      { who: target.who, key: damageKey(index), changes: [...(damage ? landBlow(character, damage) : []), ...blow] },
      ...(partner && shared ? [{ who: partner.id, key: `shared${index}`, changes: landBlow(partner, shared) }] : []),
    ];
  });
  return { outcome: null, changes };
}
