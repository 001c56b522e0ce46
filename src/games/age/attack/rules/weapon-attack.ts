/** K4–K10: a weapon's attack, from what bears on it against each target to its roll and its cost. */
import type { Action, Origin, Spending } from "#engine/action/action.ts";
import { REACTION, STRIKE, narrowStrike, type OrderedStrike } from "./strike-action.ts";
import { statusesOf } from "#engine/character.ts";
import { sameJson } from "#engine/json.ts";
import { charmObjections } from "#engine/powers/charm.ts";
import { endedByAttack, endedOnTargets } from "#engine/lasting.ts";
import { Impossible, present } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";
import { attackTerms, rangeBand } from "./hit.ts";
import { applyRulesToTargets, pickedFor, orderedReactions } from "./strike-powers.ts";
import { buyerApplications, type NamedStunt } from "#age/stunts/rules/buy.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { situationFromConditions } from "./conditions.ts";
import { cannotAct } from "#age/harm/rules/fallen.ts";
import { itemsOfType, type ItemOf } from "#age/character/rules/items.ts";
import { rollStrike, withStunts, type Strike, type StrikePlan } from "./strike.ts";
import { distanceTo, orNobody, outOfRange, targetOf, type Sighted, type Targeting } from "./targets.ts";
import type { TestChoices } from "#age/test/rules/roll-test.ts";
import { takeAction } from "#engine/turn-actions.ts";
import { ACTIONS } from "#age/rules/turns.ts";
import { weaponBonus, weaponParts, weaponTest } from "./weapon.ts";

/** K7: the metres within which a melee weapon reaches, with room for a long one and a step. */
export const MELEE_REACH = 5;

/** K8, K10: what a person can say of an attack, each labelled by `Age.Term.<fact>`. */
export const FACTS = [
  "prone",
  "disarmed",
  "surprised",
  "outnumbered",
  "inMelee",
  "poorFooting",
  "poorSight",
  "underwater",
] as const;
export type Facts = Partial<Record<(typeof FACTS)[number], boolean>>;

export interface AttackChoices
  extends Targeting, Partial<Pick<TestChoices, "attribute" | "focus" | "modifier" | "picks">> {
  /** The item's id. */
  weapon: string;
  /** What holds in the whole scene. */
  place?: Facts;
  /** How many attack the target at once, which stands in for the map where there is none. */
  together?: number;
  /** Overrides, for every target, what the conditions and the map say. */
  situation?: Facts;
  /** H1: a weapon that can strike so does, unless this is false. */
  nonLethal?: boolean;
  /** The stunts to buy at once, in order. */
  stunts?: readonly NamedStunt[];
}

/** K8. */
const OUTNUMBERING = 3;

/** What the conditions, the scene and the map say of an attack on one target. Whoever strikes in melee is one of its enemies at hand. */
export function factsAgainst(
  snapshot: AgeSnapshot,
  who: string,
  sighted: Sighted | null,
  { place = {}, together = 1, ranged }: Pick<AttackChoices, "place" | "together"> & { ranged: boolean },
): Facts {
  const theirs = sighted ? statusesOf(present(snapshot, sighted.who)) : [];
  const conditions = situationFromConditions(statusesOf(present(snapshot, who)), theirs);
  const beside = sighted?.beside ?? null;
  const enemies = beside === null ? together : beside + Number(!ranged);
  return {
    ...conditions,
    poorSight: conditions.poorSight || place.poorSight,
    underwater: place.underwater,
    inMelee: Boolean(beside),
    outnumbered: enemies >= OUTNUMBERING,
  };
}

function weaponObjection({ name, system }: ItemOf<"age-weapon">): Phrase | undefined {
  const { normal, maximum } = system.range;
  if (!system.quantity) return { key: "Age.Attack.NoneLeft", slots: { name } };
  if (!system.equipped) return { key: "Age.Attack.Stowed", slots: { name } };
  if (system.kind !== "melee" && normal && maximum && normal > maximum)
    return { key: "Age.Attack.BadRange", slots: { name, normal, maximum } };
}

/** Everything that bears on an attack, and the reasons against it. A lone target's Defesa is the test's NA. */
export function planAttack(
  snapshot: AgeSnapshot,
  who: string,
  choices: AttackChoices,
): { plan: StrikePlan; objections: Phrase[] } {
  const attacker = present(snapshot, who);
  const item = itemsOfType(attacker, "age-weapon").find(({ id }) => id === choices.weapon);
  if (!item) throw new Impossible("Notice.Outdated");
  const { system: weapon, name } = item;
  const { aim, swims } = attacker.system;
  const { kind, piercing, range } = weapon;
  const ranged = kind !== "melee";
  const { underwater } = { ...choices.place, ...choices.situation };
  const limits = ranged ? { normal: range.normal, max: range.maximum, underwater } : { max: MELEE_REACH };
  const objections = [cannotAct(attacker), weaponObjection(item)].filter((one) => one !== undefined);

  const targets = orNobody(choices).map((sighted) => {
    const distance = distanceTo(sighted, choices);
    const band = rangeBand({ distance, ...limits });
    if (band === "out") objections.push(outOfRange(sighted, distance));
    const known = { ...factsAgainst(snapshot, who, sighted, { ...choices, ranged }), ...choices.situation };
    const situation = { ...known, [kind]: true, ranged, piercing, aim, swims, range: ranged ? band : undefined };
    const target = targetOf(snapshot, sighted, choices);
    target.terms = attackTerms(situation, snapshot.settings);
    return target;
  });
  const own = weaponParts(weapon, weaponBonus(attacker, weapon));
  const facts = { ranged, aimed: aim > 0, itemType: item.type, damageTypes: own.map(({ type = "physical" }) => type) };
  const declared = { by: who, item: item.id, facts, picks: choices.picks ?? {} };
  const parts = [...own, ...applyRulesToTargets(snapshot, who, declared, targets, true)];
  const shared =
    targets[0]?.terms.filter((term) => targets.every(({ terms }) => terms.some((one) => sameJson(one, term)))) ?? [];
  for (const target of targets)
    target.terms = target.terms.filter((term) => !shared.some((one) => sameJson(one, term)));
  const setup = weaponTest(attacker, weapon, choices);
  objections.push(...pickedFor(snapshot, who, { ...declared, targets }, setup, "attack").objections);
  objections.push(
    ...charmObjections(
      attacker,
      targets.map((target) => target.who),
    ),
  );
  setup.terms.push(...shared);
  setup.target = targets.length === 1 ? (targets[0]?.defense ?? null) : null;
  setup.hidden = targets.some(({ hidden }) => hidden);

  const nonLethal = weapon.nonLethal && choices.nonLethal !== false;
  return { plan: { name, setup, targets, parts, nonLethal, aim, spell: null, ...declared }, objections };
}

/** K1, K6: an attack takes an action, and spends Mirar whether or not it hits. */
function attackCost(snapshot: AgeSnapshot, { who }: Origin, strike: Strike): Spending {
  const { aim, record } = strike;
  const picked = pickedFor(snapshot, who, strike, record, "attack");
  const changes = [
    ...takeAction(snapshot, who, ACTIONS.attack),
    ...picked.changes,
    ...endedByAttack(present(snapshot, who)),
  ];
  if (aim > 0) changes.push({ op: "add", path: "system.aim", amount: -aim });
  const own = changes.length ? [{ who, key: "cost", changes, cost: true }] : [];
  return {
    changes: [
      ...own,
      ...buyerApplications(snapshot, who, strike),
      ...orderedReactions(snapshot, strike),
      ...endedOnTargets(snapshot, strike.targets),
    ],
    tallies: picked.tallies,
  };
}

export const WEAPON_ATTACK: Action<AttackChoices, OrderedStrike, Strike, AgeSnapshot> = {
  ...STRIKE,
  plan(snapshot, who, choices) {
    const { plan, objections } = planAttack(snapshot, who, choices);
    return { plan: { ...plan, stunts: choices.stunts }, objections };
  },
  *roll(snapshot, who, { stunts, ...plan }) {
    return yield* withStunts(snapshot, who, yield* rollStrike(snapshot, who, plan), stunts);
  },
  price: attackCost,
  steps: { react: REACTION },
  narrow: narrowStrike,
};
