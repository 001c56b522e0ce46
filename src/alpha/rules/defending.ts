/** K2, K4, K5: a target's side of an attack, from its numbers to the damage that it is due. */
import { object, present, roll, type Asking, type Procedure } from "../../core/engine/procedure.ts";
import { fightOf, tallied, type Tally } from "../../core/engine/snapshot.ts";
import { total, type Term } from "../../core/engine/terms.ts";
import { isDefenceless } from "./able.ts";
import { defenceForce, rollsDefence, type Attacker, type Defender, type Force } from "./attack.ts";
import { bonusTerms, type AlphaCharacter, type AlphaSnapshot, type AlphaSystem } from "./character.ts";
import {
  defenceOutcome,
  rollDefenceDice,
  type DefenceDice,
  type DefenceOutcome,
  type DefenceTests,
} from "./defence.ts";
import { planDodge } from "./options.ts";
import { gatherTest } from "./testing.ts";

/** K4: how the attack finds its targets. */
export const APPROACHES = ["open", "surprise", "behind"] as const;
export type Approach = (typeof APPROACHES)[number];

/** An attack as its targets meet it. */
export interface Incoming {
  attacker: Attacker;
  approach: Approach;
  /** One face for each attack. */
  dice: number[];
}

/** A target's numbers and dice at the moment that it defended, and what they came to. */
export interface DefenceRecord extends DefenceOutcome {
  defender: Defender;
  /** They add up to the defender's `bonus`. */
  bonuses: Term[];
  dice: DefenceDice;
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
}

export interface DefencePlan extends Pick<DefenceRecord, "defender" | "bonuses"> {
  /** With all the dodges that are left. */
  tests: Required<DefenceTests>;
}

/** K5: the standing order. An NPC that no player owns is never asked, so that an attack on it is settled at once. */
export function dodgeOrder({ system, hero, played }: AlphaCharacter): AlphaSystem["dodge"]["order"] {
  return system.dodge.order === "ask" && !hero && !played ? "always" : system.dodge.order;
}

const PLAIN_BLOW = { attacker: { H: 0, power: 0 }, approach: "open" } as const;

/** Everything that bears on a character's FD and dodges; against a plain blow from the front unless told otherwise. */
export function gatherDefence(
  snapshot: AlphaSnapshot,
  who: string,
  { attacker, approach }: Omit<Incoming, "dice"> = PLAIN_BLOW,
): DefencePlan {
  const character = present(snapshot, who);
  const { stats, profile } = character.numbers;
  const { H, A } = stats;
  const { extraArmour, vulnerability, invulnerability } = profile;
  const defenceless = approach === "surprise" || isDefenceless(character);
  const modifier = total(bonusTerms(character, "dodge"));
  const dodge = planDodge({ H, attackerH: attacker.H, profile, modifier, used: tallied(snapshot, who, "dodge") });
  const bonuses = bonusTerms(character, "defence");
  return {
    bonuses,
    defender: {
      H,
      A,
      defenceless,
      bonus: total(bonuses),
      scale: character.system.scale,
      profile: { extraArmour, vulnerability, invulnerability },
    },
    tests: {
      defenceless,
      behind: approach === "behind" ? total(gatherTest(character, { situation: "fromBehind" }).terms) : null,
      dodge: total(gatherTest(character, { characteristic: "H", modifier: dodge.target.total - H }).terms),
      dodges: dodge.left,
    },
  };
}

/** What a defence's dice come to against the blows that meet a target. */
export function judgeDefence(
  attack: Incoming,
  { beyondRange, blows }: Pick<TargetRecord, "beyondRange" | "blows">,
  { defender, bonuses }: Omit<DefencePlan, "tests">,
  dice: DefenceDice,
): DefenceRecord {
  const faces = blows.map((blow) => attack.dice[blow] ?? 0);
  const outcome = defenceOutcome({ attacker: { ...attack.attacker, beyondRange }, defender }, faces, dice);
  return { defender, bonuses, dice, ...outcome };
}

/** K5: the dodges that some targets have tried, for those in a fight. */
export function dodgeTallies(snapshot: Pick<AlphaSnapshot, "fights">, targets: readonly TargetRecord[]): Tally[] {
  return targets.flatMap(({ who, defence }) => {
    const count = defence?.dice.blows.filter(({ dodge }) => dodge).length;
    return count && fightOf(snapshot, who) ? [{ who, name: "dodge", count }] : [];
  });
}

/** The defence that needs nobody's choice, or null if the attack must wait. */
export function* defendByOrder(
  snapshot: AlphaSnapshot,
  attack: Incoming,
  target: TargetRecord,
): Asking<DefenceRecord | null> {
  const order = dodgeOrder(present(snapshot, target.who));
  const plan = gatherDefence(snapshot, target.who, attack);
  if (order === "ask" && !plan.tests.defenceless) return null;
  const tests = order === "always" ? plan.tests : { ...plan.tests, dodges: 0 };
  return judgeDefence(attack, target, plan, yield* rollDefenceDice(target.who, tests, target.blows.length, true));
}

/** The defence that an attack waits for. */
export function* defend(
  snapshot: AlphaSnapshot,
  attack: Incoming,
  target: TargetRecord,
  dodge: boolean,
): Procedure<DefenceRecord> {
  const { who, blows } = target;
  const plan = gatherDefence(snapshot, who, attack);
  yield* object(dodge && !plan.tests.dodges && { key: "Alpha.Refusal.noDodges" });
  const tests = { ...plan.tests, dodges: dodge ? plan.tests.dodges || blows.length : 0 };
  const defence = judgeDefence(attack, target, plan, yield* rollDefenceDice(who, tests, blows.length));
  return { outcome: defence, changes: [], tallies: dodgeTallies(snapshot, [{ ...target, defence }]) };
}

/** An FD by itself, against an attack that has no card. */
export function* defendAlone(snapshot: AlphaSnapshot, who: string): Asking<Force & { die: number | null }> {
  const { defender } = gatherDefence(snapshot, who);
  const [die] = rollsDefence(defender) ? yield* roll(who, "defence", 1) : [];
  return { ...defenceForce({ ...defender, die }), die: die ?? null };
}
