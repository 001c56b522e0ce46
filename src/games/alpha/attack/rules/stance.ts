/** K2, K4, K5: a target's numbers as an attack meets them, and what its dice then come to. */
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
import { picksFor, type Reaction } from "#engine/powers/reactions.ts";
import type { Context, Vocabulary } from "#engine/powers/vocabulary.ts";
import { wardOf, type Ward } from "#engine/powers/ward.ts";
import { present } from "#engine/procedure.ts";
import { fightOf, tallied, type Tally } from "#engine/snapshot.ts";
import { total, type Term } from "#engine/terms.ts";
import { isDefenceless } from "#alpha/character/rules/able.ts";
import { ATTACK_VALUES, modifiedAttacker, shifted, type Aim, type Shift } from "./per-target.ts";
import { decoysOf } from "./decoys.ts";
import { incomingAt, takenBy, type Incoming } from "./incoming.ts";
import { guardsOf } from "./guards.ts";
import { allowsDodge } from "./protection.ts";
import { scaleIndex, rollsDefence, type Defender } from "./forces.ts";
import {
  bonusTerms,
  type AlphaCharacter,
  type AlphaSnapshot,
  type AlphaSystem,
} from "#alpha/character/rules/character.ts";
import {
  NEVER_CRITICAL,
  defenceOutcome,
  type DefenceDice,
  type DefenceOutcome,
  type DefenceTests,
} from "./defence-dice.ts";
import { isForbidden } from "#alpha/character/rules/mana.ts";
import { planDodge } from "./manoeuvres.ts";
import { setUpOrder } from "#alpha/test/rules/test-order.ts";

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

export type Coming = Omit<Incoming, "dice">;

export function defenceContext(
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
export function planDefence(
  vocabulary: Vocabulary,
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
  const rules = rulesInForce(vocabulary, context);
  // Its rules that cost nothing were counted as the attack was made.
  const against = reaction ? modifiersIn(aimedAtOther(vocabulary, context).filter(isOptional), ...ATTACK_VALUES) : [];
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
  const ward = wardOf(vocabulary, character, { user: coming.by, schools, area: area === true });
  const guards = guardsOf(vocabulary, character, rules, { attacker, defender });
  const tests: DefencePlan["tests"] = {
    defenceless: !rollsDefence(defender),
    behind: null,
    dodge: total(
      setUpOrder(vocabulary, character, { characteristic: "H", modifier: dodge.target.total - stats.H }).terms,
    ),
    dodges: isForbidden(vocabulary, character, "dodge") ? 0 : dodge.left,
    ...guards.tests,
  };
  if (!allowsDodge(soaks)) tests.undodgeable = true;
  else if (approach === "behind")
    tests.behind = total(setUpOrder(vocabulary, character, { situation: "fromBehind" }).terms);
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

/** K5: the dodges that some targets have tried, for those in a fight. */
export function dodgeTallies(snapshot: Pick<AlphaSnapshot, "fights">, targets: readonly TargetRecord[]): Tally[] {
  return targets.flatMap(({ who, defence }) => {
    const count = defence?.dice.blows.filter(({ dodge }) => dodge).length;
    return count && fightOf(snapshot, who) ? [{ who, name: "dodge", count }] : [];
  });
}
