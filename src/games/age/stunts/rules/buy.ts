/** T4, K11: the stunts bought with one roll, when its PF lapse, and what a stunt does at once to its buyer. */
import { addEffect, adjust, setStatus, type Change } from "#engine/change.ts";
import type { EffectFlags } from "#engine/character.ts";
import { stableId } from "#engine/json.ts";
import { untilNextTurn } from "#engine/lasting.ts";
import { folded } from "#engine/powers/amount.ts";
import type { Rule } from "#engine/powers/rule.ts";
import { setOff } from "#engine/powers/due.ts";
import { Impossible, object, present, roll, type Application, type Procedure, type Asking } from "#engine/procedure.ts";
import { fightOf } from "#engine/snapshot.ts";
import { gameIcon } from "#engine/system.ts";
import type { AgeCharacter, AgeSnapshot } from "#age/character/rules/character.ts";
import { pricedFor } from "./price.ts";
import { stuntEffects, stuntPointsLeft, stuntRefusal, type Stunt, type StuntPurse } from "./purse.ts";
import { testsSince, type TestRecord } from "#age/test/rules/roll-test.ts";

/** The conditions that a stunt or spell can set. */
export const STUNT_CONDITIONS = [
  "none",
  "prone",
  "disarmed",
  "surprised",
  "blind",
  "invisible",
  "unconscious",
] as const;
export type StuntCondition = (typeof STUNT_CONDITIONS)[number];

export interface NamedStunt extends Stunt {
  name: string;
  /** Its rules besides the one that `effect` stands for. They go off as it is bought or, if they are for the target, as that is hit. */
  rules?: Rule[];
}

export const isForTarget = ({ to }: Rule): boolean => to?.type === "other";

/** A roll and what its PF have bought. */
export interface StuntState {
  record: TestRecord;
  bought?: NamedStunt[];
  /** Every d6 rolled for a stunt. They stay when it is taken back, so that buying it again rolls nothing. */
  stuntDice?: number[];
}

/** What bears on a purchase besides the roll. */
export interface Occasion extends Pick<StuntPurse, "kinds" | "damaging"> {
  /** Some of the roll's result is applied. */
  settled?: boolean;
  /** The PM that the roll cost. */
  paid?: number;
  /** Whom the roll is aimed at. */
  against?: readonly string[];
}

export const boughtEffects = ({ bought = [] }: StuntState): ReturnType<typeof stuntEffects> => stuntEffects(bought);

/** The PF not spent, which is negative if the roll does not pay for its purchases. */
export const balanceOf = ({ record, bought = [] }: StuntState): number =>
  stuntPointsLeft({ points: record.outcome.stuntPoints, bought });

/** After a roll is judged anew: purchases that it does not pay for are dropped. */
export const paidFor = <S extends StuntState>(state: S): S => (balanceOf(state) < 0 ? { ...state, bought: [] } : state);

export function purseOf(
  buyer: AgeCharacter | undefined,
  state: StuntState,
  occasion: Occasion,
): StuntPurse<NamedStunt> {
  const { record, bought = [] } = state;
  const { kinds, damaging, settled } = occasion;
  const lapsed = settled || !buyer || testsSince(buyer, record) > boughtEffects(state).extraActions;
  return { kinds, damaging, lapsed, bought, points: record.outcome.stuntPoints };
}

/** Sets some conditions, if they are among those that a stunt or spell may set. */
export const conditionChanges = (ids: readonly string[], flags?: EffectFlags): Change[] =>
  STUNT_CONDITIONS.filter((id) => id !== "none" && ids.includes(id)).map((id) =>
    setStatus(id, true, flags && { flags }),
  );

/** The PM that some purchases give back, which are no more than were paid. */
export const refundOf = (bought: readonly Stunt[], paid: number): number => Math.min(stuntEffects(bought).mana, paid);

function buyerChanges(snapshot: AgeSnapshot, who: string, stunt: NamedStunt, refundable: number): Change[] {
  const { defense, extraActions } = stuntEffects([stunt]);
  const refund = refundOf([stunt], refundable);
  if (refund) return [adjust("mana", refund)];
  if (extraActions && fightOf(snapshot, who))
    return [{ op: "add", path: "system.actions.extra", amount: extraActions, max: 99 }];
  if (!defense) return [];
  const flags = untilNextTurn(snapshot, present(snapshot, who));
  return [
    addEffect({ name: stunt.name, img: gameIcon("star-swirl"), adds: { "system.defense.value": defense }, flags }),
  ];
}

export const isPurchaseKey = (key: string): boolean => key.startsWith("stunt-");

/** What each purchase does to its buyer, under a key that stays the same while others come and go. */
export function buyerApplications(snapshot: AgeSnapshot, who: string, state: StuntState, paid = 0): Application[] {
  const { bought = [] } = state;
  return bought.flatMap((stunt, index) => {
    const earlier = bought.slice(0, index);
    const own = (stunt.rules ?? []).flatMap((rule) => (isForTarget(rule) ? [] : setOff(stunt.name, rule)));
    const changes = [...buyerChanges(snapshot, who, stunt, paid - refundOf(earlier, paid)), ...own];
    const key = `stunt-${stableId(stunt.id)}-${earlier.filter(({ id }) => id === stunt.id).length}`;
    return changes.length ? [{ who, key, changes, cost: true }] : [];
  });
}

/** Buys one stunt, and rolls any damage die that it adds. Undoing what it applies takes that back. */
export function* buyStunt<S extends StuntState>(
  snapshot: AgeSnapshot,
  who: string,
  state: S,
  offer: NamedStunt,
  occasion: Occasion,
): Procedure<S> {
  const stunt = pricedFor(snapshot, who, offer, occasion.against);
  if (occasion.settled) throw new Impossible("Age.Strike.Settled");
  const purse = purseOf(present(snapshot, who), state, occasion);
  const refusal = stuntRefusal(stunt, purse);
  yield* object(refusal && { key: `Age.Stunt.Refused.${refusal}` });
  const [bought, rolled] = [[...purse.bought, stunt], state.stuntDice ?? []];
  const missing = stuntEffects(bought).damageDice - rolled.length;
  const outcome = {
    ...state,
    bought,
    stuntDice: missing > 0 ? [...rolled, ...(yield* roll(who, "stunt", missing, { sizeOnly: true }))] : rolled,
  };
  const known = buyerApplications(snapshot, who, state, occasion.paid).length;
  return { outcome, changes: buyerApplications(snapshot, who, outcome, occasion.paid).slice(known) };
}

/** A standing order: buys each of some stunts in turn, as often as it fits and can be paid for. */
export function* buyInOrder<S extends StuntState>(
  snapshot: AgeSnapshot,
  who: string,
  state: S,
  stunts: readonly NamedStunt[],
  occasion: Occasion,
): Asking<S> {
  let now = state;
  for (const stunt of stunts) {
    const priced = pricedFor(snapshot, who, stunt, occasion.against);
    while (priced.cost > 0 && !stuntRefusal(priced, purseOf(present(snapshot, who), now, occasion)))
      now = (yield* buyStunt(snapshot, who, now, stunt, occasion)).outcome;
  }
  return now;
}

/** Those of some stunts that a character has as favourites, in its order. */
export const favouritesOf = ({ system }: AgeCharacter, offers: readonly NamedStunt[]): NamedStunt[] =>
  (system.favourites ?? []).flatMap((name) => offers.find((one) => folded(one.name) === folded(name)) ?? []);
