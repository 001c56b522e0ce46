/** K2, K4, K5: a target's answer to an attack: its dodges, its reaction and its dice. */
import {
  defenceContext,
  dodgeOrder,
  dodgeTallies,
  judgeDefence,
  planDefence,
  type Coming,
  type DefencePlan,
  type DefenceRecord,
  type TargetRecord,
} from "./stance.ts";
import { sameJson, stableId } from "#engine/json.ts";
import { pickedPrice, type Offer } from "#engine/powers/offers.ts";
import { reactionsAt, reactionWith, type Reaction } from "#engine/powers/reactions.ts";
import { Impossible, object, present, roll, type Asking, type Procedure, type Result } from "#engine/procedure.ts";
import { isDefenceless } from "#alpha/character/rules/able.ts";
import { decoysLost } from "./decoys.ts";
import { criticalsAt, incomingAt, type Incoming } from "./incoming.ts";
import { defenceForce, rollsDefence, type Force } from "./forces.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { rollDefenceDice, type DefenceTests } from "./defence-dice.ts";
import { lacksPe, spendPe } from "#alpha/character/rules/pe.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

/** Everything that bears on a character's FD and dodges, by the game's own words. */
export const gatherDefence = (
  snapshot: AlphaSnapshot,
  who: string,
  coming?: Coming,
  reaction?: Reaction,
): DefencePlan => planDefence(VOCABULARY, snapshot, who, coming, reaction);

/** The rules that a target could pay for against an attack. */
export function reactionsTo(snapshot: AlphaSnapshot, who: string, coming: Coming): Offer[] {
  const isCaught = coming.approach === "surprise" || coming.attacker.soaks?.includes("armour");
  if (isCaught || isDefenceless(present(snapshot, who))) return [];
  return reactionsAt(VOCABULARY, defenceContext(snapshot, who, coming));
}

export const reactionKey = (who: string): string => `reaction${stableId(who)}`;

/** What a target's reaction costs it. */
export function reactionSpending(
  snapshot: AlphaSnapshot,
  attack: Incoming,
  target: TargetRecord,
): Required<Pick<Result<unknown>, "changes" | "tallies">> {
  const { who, defence } = target;
  if (!defence?.reaction || !snapshot.characters.has(who)) return { changes: [], tallies: [] };
  const context = defenceContext(snapshot, who, incomingAt(attack, target), defence.reaction);
  const { changes, tallies } = pickedPrice(VOCABULARY, context);
  return { changes: changes.length ? [{ who, key: reactionKey(who), changes, cost: true }] : [], tallies };
}

/** Reflexão: the attacker as a target of its own blows. Those are not sent back again. */
export function returnedAttack({ by }: Incoming, target: TargetRecord): TargetRecord | undefined {
  const { who, defence, aim, returnedBy } = target;
  const goesBack = (at: number): unknown =>
    defence?.ward === "reflects" || (defence?.reflects && defence.blows[at]?.margin === 0);
  const blows = target.blows.filter((_blow, at) => goesBack(at));
  if (!by || by === who || returnedBy || !blows.length) return undefined;
  return {
    who: by,
    beyondRange: target.beyondRange,
    blows,
    defence: null,
    adjusted: null,
    returnedBy: who,
    ...(aim && { aim }),
  };
}

/** Rolls a defence. A reaction counts, and is paid for, only if a blow is left for it to meet. */
function* rollDefence(
  snapshot: AlphaSnapshot,
  attack: Incoming,
  target: TargetRecord,
  without: DefencePlan,
  dodges: number,
  reaction: Reaction | undefined,
  automatic: boolean,
): Asking<DefenceRecord> {
  const { who, blows } = target;
  const coming = incomingAt(attack, target);
  const plan = reaction ? gatherDefence(snapshot, who, coming, reaction) : without;
  const criticals = plan.tests.steady === undefined ? [] : criticalsAt(coming, target);
  const dice = yield* rollDefenceDice(who, { ...plan.tests, dodges }, blows.length, automatic, criticals);
  if (!reaction) return judgeDefence(attack, target, plan, dice);
  // One that bears on the dodge has done its work by the time that the dodge succeeds.
  const helpedDodge = plan.tests.dodge !== without.tests.dodge && dice.blows.some(({ dodge }) => dodge);
  const onlyDodge = plan.tests.dodge !== without.tests.dodge && sameJson({ ...plan, tests: without.tests }, without);
  const metBlow = !onlyDodge && dice.blows.some(({ die, steady, brace }) => die !== null || steady || brace);
  if (!helpedDodge && !metBlow) return judgeDefence(attack, target, without, dice);
  return { ...judgeDefence(attack, target, plan, dice), reaction };
}

/** The dodges that are left once a reaction has taken its own. */
const dodgesBeside = (reaction: Offer | undefined, { dodges }: DefencePlan["tests"]): number =>
  Math.max(0, dodges - Number(Boolean(reaction?.held.rule.cost.some(({ type }) => type === "dodge"))));

/** The defence that needs nobody's choice, or null if the attack must wait. */
export function* defendByOrder(
  snapshot: AlphaSnapshot,
  attack: Incoming,
  target: TargetRecord,
): Asking<DefenceRecord | null> {
  const character = present(snapshot, target.who);
  const order = dodgeOrder(character);
  const coming = incomingAt(attack, target);
  const plan = gatherDefence(snapshot, target.who, coming);
  const { tests } = plan;
  const reactions = target.returnedBy ? [] : reactionsTo(snapshot, target.who, coming);
  const reaction = reactions.find((one) => one.order === "always");
  const mayDodge = !tests.defenceless && !tests.undodgeable;
  const asks = order === "ask" && (mayDodge || mayBuyDefence(character, tests, target.blows.length));
  if (!reaction && (asks || reactions.some((one) => one.order === "ask"))) return null;
  const dodges = order === "always" ? dodgesBeside(reaction, tests) : 0;
  return yield* rollDefence(snapshot, attack, target, plan, dodges, reaction && reactionWith(reaction), true);
}

/** The defence that an attack waits for. `reaction` is the key of a rule to pay for, and `spent` the PM chosen for it. */
export function* defend(
  snapshot: AlphaSnapshot,
  attack: Incoming,
  target: TargetRecord,
  dodge: boolean,
  reaction?: string,
  spent?: number,
): Procedure<DefenceRecord> {
  const { who, blows } = target;
  const coming = incomingAt(attack, target);
  const plan = gatherDefence(snapshot, who, coming);
  const { tests } = plan;
  const offer = reaction ? reactionsTo(snapshot, who, coming).find(({ key }) => key === reaction) : undefined;
  const paid = reaction ? reactionWith(offer, spent) : undefined;
  yield* object(dodge && !tests.dodges && { key: "Alpha.Refusal.noDodges" });
  let dodges = dodge ? tests.dodges || blows.length : 0;
  // Whoever pays to dodge better means to dodge.
  if (paid && gatherDefence(snapshot, who, coming, paid).tests.dodge > tests.dodge) dodges = dodgesBeside(offer, tests);
  const defence = yield* rollDefence(snapshot, attack, target, plan, dodges, paid, false);
  const { changes, tallies } = reactionSpending(snapshot, attack, { ...target, defence });
  changes.push(...decoysLost(snapshot, [{ who, defence }]));
  return { outcome: defence, changes, tallies: [...dodgeTallies(snapshot, [{ ...target, defence }]), ...tallies] };
}

/** C8: whether a target has the PE to make each of its FDs a critical, and they would be of any use. */
export const mayBuyDefence = (character: AlphaCharacter, tests: DefenceTests, blows: number): boolean =>
  !tests.defenceless && !tests.sure && blows > 0 && character.system.pe >= blows;

/** C8: a defence with no dodge, which spends 1 PE for each FD that comes to take a die. */
export function* defendWithPe(
  snapshot: AlphaSnapshot,
  attack: Incoming,
  target: TargetRecord,
): Procedure<DefenceRecord> {
  const { who, blows } = target;
  const plan = gatherDefence(snapshot, who, incomingAt(attack, target));
  if (!mayBuyDefence(present(snapshot, who), plan.tests, blows.length)) throw new Impossible("Notice.Outdated");
  const sure = { ...plan, tests: { ...plan.tests, sure: true } };
  const defence = yield* rollDefence(snapshot, attack, target, sure, 0, undefined, false);
  const pe = defence.dice.blows.filter(({ die }) => die !== null).length;
  const changes = pe ? [{ who, key: reactionKey(who), changes: spendPe(pe), cost: true }] : [];
  return { outcome: { ...defence, pe }, changes: [...changes, ...decoysLost(snapshot, [{ who, defence }])] };
}

/** An FD by itself, against an attack that has no card. With `pe`, its die is a 6. */
export function* defendAlone(snapshot: AlphaSnapshot, who: string, pe = false): Asking<Force & { die: number | null }> {
  const { defender } = gatherDefence(snapshot, who);
  if (pe) yield* object(lacksPe(present(snapshot, who), 1), !rollsDefence(defender) && { key: "Alpha.Spend.NoDie" });
  let die: number | undefined;
  if (rollsDefence(defender)) [die] = pe ? [6] : yield* roll(who, "defence", 1);
  return { ...defenceForce({ ...defender, die }), die: die ?? null };
}
