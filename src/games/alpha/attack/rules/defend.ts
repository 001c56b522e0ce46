/** K2, K4, K5: a target's side of an attack, from its numbers to the damage that it is due. */
import { sameJson, stableId } from "#engine/json.ts";
import {
  rulesInForce,
  modifiersIn,
  about,
  aimedAtOther,
  modified,
  modifierTerms,
  wordsAt,
  type Modifier,
} from "#engine/powers/modifiers.ts";
import { isOptional } from "#engine/powers/held.ts";
import { pickedPrice, type Offer } from "#engine/powers/offers.ts";
import { picksFor, reactionsAt, reactionWith, type Reaction } from "#engine/powers/reactions.ts";
import type { Context } from "#engine/powers/vocabulary.ts";
import { wardOf, type Ward } from "#engine/powers/ward.ts";
import { Impossible, object, present, roll, type Asking, type Procedure, type Result } from "#engine/procedure.ts";
import { fightOf, tallied, type Tally } from "#engine/snapshot.ts";
import { total, type Term } from "#engine/terms.ts";
import { isDefenceless } from "#alpha/character/rules/able.ts";
import { ATTACK_VALUES, modifiedAttacker, shifted, type Aim, type Shift } from "./per-target.ts";
import { decoysLost, decoysOf } from "./decoys.ts";
import { criticalsAt, incomingAt, takenBy, type Incoming } from "./incoming.ts";
import { guardsOf } from "./guards.ts";
import { allowsDodge } from "./protection.ts";
import { defenceForce, scaleIndex, rollsDefence, type Defender, type Force } from "./forces.ts";
import {
  bonusTerms,
  type AlphaCharacter,
  type AlphaSnapshot,
  type AlphaSystem,
} from "#alpha/character/rules/character.ts";
import {
  NEVER_CRITICAL,
  defenceOutcome,
  rollDefenceDice,
  type DefenceDice,
  type DefenceOutcome,
  type DefenceTests,
} from "./defence-dice.ts";
import { isForbidden } from "#alpha/character/rules/mana.ts";
import { planDodge } from "./manoeuvres.ts";
import { gatherTest } from "#alpha/test/rules/roll-test.ts";
import { lacksPe, spendPe } from "#alpha/character/rules/pe.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

/** A target's numbers as an attack meets them. */
interface Stance {
  defender: Defender;
  /** They add up to the defender's `bonus`. */
  bonuses: Term[];
  shifts?: Shift[];
  /** What rules do to the damage that gets through. */
  taken?: Modifier[];
  /** What its reaction does to the attack. Each blow's `fa` has that counted. */
  against?: Modifier[];
  /** A blow that does not beat FD goes back to its maker. */
  reflects?: boolean;
  /** What its ward does to a spell. */
  ward?: Ward;
  /** No blow is critical against it. */
  cancels?: boolean;
}

/** A target's numbers and dice at the moment that it defended, and what they came to. */
export interface DefenceRecord extends DefenceOutcome, Stance {
  dice: DefenceDice;
  /** The rule that it paid for. */
  reaction?: Reaction;
  /** C8: the PE that it spent on criticals. */
  pe?: number;
}

export interface TargetRecord {
  who: string;
  beyondRange: boolean;
  /** The attacks that meet it, as indexes of the attack's dice. */
  blows: number[];
  /** Null while the attack waits for it. */
  defence: DefenceRecord | null;
  /** The narrator's number, in place of the damage worked out. */
  adjusted: number | null;
  /** Where rules make the attack on this target unlike that on the others. */
  aim?: Aim;
  /** For the attacker itself: who sent these blows back. */
  returnedBy?: string;
}

export interface DefencePlan extends Stance {
  /** With all the dodges that are left. */
  tests: DefenceTests & Required<Pick<DefenceTests, "defenceless" | "behind" | "dodge" | "dodges">>;
}

/** K5: the standing order. An NPC that no player owns is never asked, so that an attack on it is settled at once. */
export function dodgeOrder({ system, hero, played }: AlphaCharacter): AlphaSystem["dodge"]["order"] {
  return system.dodge.order === "ask" && !hero && !played ? "always" : system.dodge.order;
}

const PLAIN_BLOW = { attacker: { H: 0, power: 0 }, approach: "open" } as const;

type Coming = Omit<Incoming, "dice">;

function defenceContext(
  snapshot: AlphaSnapshot,
  who: string,
  { by = "", facts, attacker }: Coming,
  reaction?: Reaction,
): Context {
  const self = present(snapshot, who);
  const isGreater = scaleIndex("attacker", attacker) > scaleIndex("defender", self.system);
  return {
    snapshot,
    self,
    other: snapshot.characters.get(by),
    moment: "defending",
    facts: isGreater ? { ...facts, greater: true } : facts,
    picks: picksFor(reaction),
  };
}

/** Everything that bears on a character's FD and dodges; against a plain blow from the front unless told otherwise. */
export function gatherDefence(
  snapshot: AlphaSnapshot,
  who: string,
  coming: Coming = PLAIN_BLOW,
  reaction?: Reaction,
): DefencePlan {
  const { attacker, approach, imposed = [] } = coming;
  const character = present(snapshot, who);
  const { stats, profile } = character.numbers;
  const { extraArmour, vulnerability, invulnerability } = profile;
  const context = defenceContext(snapshot, who, coming, reaction);
  const rules = rulesInForce(VOCABULARY, context);
  // Its rules that cost nothing were counted as the attack was made.
  const against = reaction ? modifiersIn(aimedAtOther(VOCABULARY, context).filter(isOptional), ...ATTACK_VALUES) : [];
  const on = (value: string): Modifier[] => [...modifiersIn(rules, value), ...about(imposed, value)];
  const [fighting, onFighting] = shifted("H", stats.H, on("combatH"));
  const [H, onH] = shifted("H", fighting, on("defenceH"));
  const [A, onA] = shifted("A", stats.A, on("armour"));
  const { soaks } = attacker;
  // An FD of A + 1d is that whatever state its target is in.
  const defenceless = !soaks?.includes("armourDie") && (approach === "surprise" || isDefenceless(character));
  const modifier = fighting - stats.H + Math.floor(modified(total(bonusTerms(character, "dodge")), on("dodge")));
  const dodge = planDodge({
    H: stats.H,
    attackerH: attacker.H,
    profile,
    modifier,
    used: tallied(snapshot, who, "dodge"),
  });
  const bonuses = [...bonusTerms(character, "defence"), ...modifierTerms(0, on("defence"))];
  const [shifts, taken] = [[...onFighting, ...onH, ...onA], on("damageTaken")];
  const defender: Defender = {
    H,
    A,
    defenceless,
    bonus: total(bonuses),
    scale: character.system.scale,
    profile: { extraArmour, vulnerability, invulnerability },
  };
  if (soaks) defender.soaks = soaks;
  const scaleShift = modified(0, modifiersIn(rules, "defenceScale"));
  if (scaleShift) defender.scaleShift = scaleShift;
  const { schools, area } = coming.facts ?? {};
  const ward = wardOf(VOCABULARY, character, { user: coming.by, schools, area: area === true });
  const guards = guardsOf(character, rules, { attacker, defender });
  const tests: DefencePlan["tests"] = {
    defenceless: !rollsDefence(defender),
    behind: null,
    dodge: total(gatherTest(character, { characteristic: "H", modifier: dodge.target.total - stats.H }).terms),
    dodges: isForbidden(VOCABULARY, character, "dodge") ? 0 : dodge.left,
    ...guards.tests,
  };
  if (!allowsDodge(soaks)) tests.undodgeable = true;
  else if (approach === "behind") tests.behind = total(gatherTest(character, { situation: "fromBehind" }).terms);
  if (attacker.graze !== undefined) tests.grazes = true;
  // An area takes in the images and the real one alike.
  if (decoysOf(character) && !coming.facts?.area) tests.decoys = decoysOf(character);
  return {
    bonuses,
    ...(shifts.length > 0 && { shifts }),
    ...(taken.length > 0 && { taken }),
    ...(against.length > 0 && { against }),
    ...(wordsAt(rules, "reflect").length > 0 && { reflects: true }),
    ...(ward && { ward }),
    ...(guards.cancels && { cancels: true }),
    defender,
    tests,
  };
}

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

/** What a defence's dice come to against the blows that meet a target. */
export function judgeDefence(
  whole: Incoming,
  target: Pick<TargetRecord, "beyondRange" | "blows" | "aim">,
  plan: Stance & Partial<DefencePlan>,
  dice: DefenceDice,
): DefenceRecord {
  const { tests: _tests, ...stance } = plan;
  const { attacker: own, dice: faces, extras } = incomingAt(whole, target);
  let attacker = stance.against ? modifiedAttacker(own, stance.against).attacker : own;
  if (stance.cancels) attacker = { ...attacker, criticalFrom: NEVER_CRITICAL };
  const each = (list: readonly number[] = []): number[] => target.blows.map((blow) => list[blow] ?? 0);
  const attack = { attacker: { ...attacker, beyondRange: target.beyondRange }, defender: stance.defender };
  const { blows } = defenceOutcome(attack, each(faces), dice, each(extras));
  const damage = whole.facts?.harmless ? 0 : blows.reduce((sum, blow) => sum + takenBy(stance, blow?.damage ?? 0), 0);
  return { ...stance, dice, blows, damage };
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

/** K5: the dodges that some targets have tried, for those in a fight. */
export function dodgeTallies(snapshot: Pick<AlphaSnapshot, "fights">, targets: readonly TargetRecord[]): Tally[] {
  return targets.flatMap(({ who, defence }) => {
    const count = defence?.dice.blows.filter(({ dodge }) => dodge).length;
    return count && fightOf(snapshot, who) ? [{ who, name: "dodge", count }] : [];
  });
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
  const order = dodgeOrder(present(snapshot, target.who));
  const coming = incomingAt(attack, target);
  const plan = gatherDefence(snapshot, target.who, coming);
  const { tests } = plan;
  const reactions = target.returnedBy ? [] : reactionsTo(snapshot, target.who, coming);
  const reaction = reactions.find((one) => one.order === "always");
  const mayDodge = order === "ask" && !tests.defenceless && !tests.undodgeable;
  if (!reaction && (mayDodge || reactions.some((one) => one.order === "ask"))) return null;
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
