/** K2, K6–K8, C5: an attack, from its dice to the damage landing. */
import { present, type Application, type Asking } from "#engine/procedure.ts";
import type { Change } from "#engine/change.ts";
import type { Character } from "#engine/character.ts";
import { rulesOf } from "#engine/powers/held.ts";
import type { Context, Price } from "#engine/powers/vocabulary.ts";
import { fightOf, tallied } from "#engine/snapshot.ts";
import type { Action, Origin, Spending } from "#engine/action/action.ts";
import {
  attackContext,
  paidRules,
  gatherAttack,
  type GatheredAttack,
  type Declared,
  type AttackChoices,
} from "./gather-attack.ts";
import { rollForces } from "./roll-forces.ts";
import { defendInTurn } from "./defend-in-turn.ts";
import { decoysLost } from "./decoys.ts";
import { DEFENCE } from "./defence-step.ts";
import { endedByAttack, endedOnTargets } from "#engine/lasting.ts";
import { orderFor } from "#engine/powers/offers.ts";
import { listPrice, manaPrice } from "#engine/powers/price.ts";
import { struck } from "#engine/powers/due.ts";
import type { Term } from "#engine/terms.ts";
import type { Phrase } from "#engine/text.ts";
import type { Force } from "./forces.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { reactionSpending } from "./defend.ts";
import { dodgeTallies, type TargetRecord } from "./stance.ts";
import { hitFacts, withAim, type Incoming } from "./incoming.ts";
import { partnerOf, landHit } from "#alpha/character/rules/fallen.ts";
import { interference } from "#alpha/character/rules/mana.ts";
import { pay, type AttackCost } from "#alpha/character/rules/price.ts";
import { paralysing } from "./special.ts";
import { EXTRA_SPECIAL, extraActions, usualAction } from "#alpha/character/rules/actions.ts";
import { spendPe } from "#alpha/character/rules/pe.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

/** A rolled attack, as its card stores it. */
export interface AttackRecord<Target extends TargetRecord = TargetRecord>
  extends Incoming, Declared, Pick<GatheredAttack, "radius" | "rings" | "pe"> {
  bonuses: Term[];
  /** The FA of each die. */
  forces: Force[];
  /** The faces that said how many attacks there are. */
  counted?: number[];
  cost: Required<AttackCost>;
  targets: Target[];
  /** Why a spell came to nothing. It then has no dice and no targets. */
  fizzled?: Phrase;
}

/** K14: the turn's action, unless it is an extra Ataque Especial or its rule says what it takes. */
function turnPrice({ snapshot, self }: Context, { power, facts }: Declared): Pick<Price, "changes" | "tallies"> {
  const who = self.id;
  if (!fightOf(snapshot, who)) return { changes: [], tallies: [] };
  if (facts?.special && tallied(snapshot, who, EXTRA_SPECIAL) < extraActions(VOCABULARY, self, "special"))
    return { changes: [], tallies: [{ who, name: EXTRA_SPECIAL, count: 1 }] };
  const held = power ? rulesOf(VOCABULARY, self).find(({ key }) => key === power) : undefined;
  return { changes: usualAction(snapshot, who, held?.rule), tallies: [] };
}

/** What an attack uses up as it is made: its price, and the dodges and reactions that standing orders chose. */
function attackSpending(snapshot: AlphaSnapshot, { who }: Origin, record: AttackRecord): Spending {
  const { cost, targets, power } = record;
  const context = attackContext(snapshot, who, record);
  const listed = listPrice(
    paidRules(
      context,
      power,
      targets.map((target) => target.who),
    ),
  );
  const turn = turnPrice(context, record);
  const own = [
    ...turn.changes,
    ...spendPe(record.pe),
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
    changes: [
      ...pay(who, { pm: 0, shots: cost.shots }, own),
      ...reactions.flatMap(({ changes }) => changes),
      ...decoysLost(snapshot, targets),
      ...endedOnTargets(snapshot, targets),
    ],
    tallies: [
      ...dodgeTallies(snapshot, targets),
      ...listed.tallies,
      ...turn.tallies,
      ...reactions.flatMap(({ tallies }) => tallies),
    ],
  };
}

/** Rolls the FAs, and every defence that waits for nobody. */
function* rollAttack(snapshot: AlphaSnapshot, who: string, plan: GatheredAttack): Asking<AttackRecord> {
  const {
    attacks: _attacks,
    targets: _targets,
    rolled: _rolled,
    objections: _objections,
    limits: _limits,
    specials: _specials,
    move: _move,
    ...gathered
  } = plan;
  const fizzled = yield* interference(VOCABULARY, attackContext(snapshot, who, gathered));
  if (fizzled) return { ...gathered, dice: [], forces: [], targets: [], fizzled };
  const outcome: AttackRecord = { ...gathered, ...(yield* rollForces(who, plan)) };
  return { ...outcome, targets: yield* defendInTurn(snapshot, outcome, 0) };
}

/** The damage that a target is due; 0 until it has defended. */
export const damageTo = ({ defence, adjusted }: TargetRecord): number => (defence ? (adjusted ?? defence.damage) : 0);

/** Whether anything is to land on a target: damage, or what a harmless attack brings when it beats FD. */
export const isStruck = ({ facts }: Declared, target: TargetRecord): boolean =>
  damageTo(target) > 0 || (facts?.harmless === true && Boolean(target.defence?.blows.some((blow) => blow?.margin)));

export const damageKey = (index: number): string => `damage${index}`;

/** For a target whose FD held: the blow, if anything follows from it all the same. */
function parriedBlow(by: string, record: AttackRecord, target: TargetRecord, character: Character): Change[] {
  const { defence, returnedBy } = target;
  if (!defence?.blows.some(Boolean) || returnedBy) return [];
  const { item, picks, power } = record;
  const regardless = record.facts?.regardless === true;
  const answers = rulesOf(VOCABULARY, character).some(({ rule }) => rule.when.type === "parried");
  const held = defence.blows.some((blow) => blow?.margin === 0);
  if (!regardless && !(answers && held)) return [];
  return [struck({ by, item, picks, facts: hitFacts(record, defence), parried: true, ...(regardless && { power }) })];
}

/** The damage that some targets are due. One that is gone holds up no other, and a partner takes half. */
function landDamage(
  { characters }: AlphaSnapshot,
  { who: by }: Origin,
  record: AttackRecord,
  rows: readonly number[],
): Application[] {
  const { item, picks, power } = record;
  return rows.flatMap((index) => {
    const target = record.targets[index];
    if (!target?.defence) return [];
    const [own, character] = [{ who: target.who, key: damageKey(index) }, characters.get(target.who)];
    if (!isStruck(record, target)) {
      const changes = character ? parriedBlow(by, record, target, character) : [];
      return changes.length ? { ...own, changes } : [];
    }
    if (!character) return { ...own, changes: [] };
    const partner = characters.get(partnerOf(character) ?? "");
    const shared = partner ? Math.floor(damageTo(target) / 2) : 0;
    const damage = damageTo(target) - shared;
    const facts = hitFacts(record, target.defence);
    const blow = target.returnedBy ? [] : [struck({ by, item, facts, picks, power }), ...paralysing(facts)];
    return [
      { ...own, changes: [...(damage ? landHit(character, damage, facts) : []), ...blow] },
      ...(partner && shared
        ? [{ who: partner.id, key: `shared${index}`, changes: landHit(partner, shared, facts) }]
        : []),
    ];
  });
}

/** K2–K10: FA, each target's defence, and the damage. */
export const ATTACK: Action<Partial<AttackChoices>, GatheredAttack, AttackRecord, AlphaSnapshot> = {
  plan(snapshot, who, choices) {
    const plan = gatherAttack(snapshot, who, choices);
    return { plan, objections: plan.objections };
  },
  roll: rollAttack,
  price: attackSpending,
  steps: { defend: DEFENCE },
  targets: ({ targets }) => targets.map(({ who }) => who),
  keyOf: damageKey,
  lands: landDamage,
  // The odds are those of one blow.
  narrow(plan, at) {
    const [target, one] = [plan.targets[at], { ...plan, attacks: 1, rolled: undefined, rings: undefined }];
    return target ? { ...withAim(one, target.aim), targets: [{ ...target, aim: undefined }] } : { ...one, targets: [] };
  },
  rowAsText(snapshot, { targets }, at) {
    const { who = "", ...aimed } = targets[at] ?? {};
    const { id: _id, name: _name, ...character } = present(snapshot, who);
    const used = fightOf(snapshot, who)?.tallies.flatMap((one) => (one.who === who ? [one.name, one.count] : []));
    return JSON.stringify([aimed, character, used]);
  },
  succeeds: (record, at) => Boolean(record.targets[at] && isStruck(record, record.targets[at])),
};
