/** K2, K8: the attacker's side of an attack on one target, with all that rules do to it. */
import type { Character } from "#engine/character.ts";
import { isReadying } from "#engine/lasting.ts";
import {
  about,
  modified,
  modifierTerms,
  rulesInForce,
  modifiersIn,
  aimedAtOther,
  wordsAt,
  type Modifier,
} from "#engine/powers/modifiers.ts";
import type { Context, RuleContext, Vocabulary } from "#engine/powers/vocabulary.ts";
import { roll, type Dice, type Asking } from "#engine/procedure.ts";
import { total, type Term } from "#engine/terms.ts";
import type { Attacker } from "./forces.ts";
import type { Soak } from "./protection.ts";
import type { Characteristic } from "#alpha/rules/characteristics.ts";

/** What a rule did to a characteristic for one roll. */
export interface Shift extends Term {
  of: Characteristic;
}

/** Dice that a rule or a power adds to FA. */
export interface MoreDice extends Omit<Term, "value"> {
  dice: Dice[];
}

/** An attack as it meets one target. */
export interface Aim {
  attacker: Attacker;
  /** They add up to the attacker's `bonus`. */
  bonuses: Term[];
  shifts?: Shift[];
  /** What the attacker's rules do to the target's defence. */
  imposed?: Modifier[];
  more?: MoreDice[];
  /** What `more` came to, for each attack. */
  extras?: number[];
}

/** A characteristic after some modifiers, never below 0, and what each did to it. */
export function shifted(of: Characteristic, start: number, modifiers: Modifier[]): [value: number, shifts: Shift[]] {
  const terms = modifierTerms(start, modifiers);
  return [Math.max(0, start + total(terms)), terms.map((term) => ({ ...term, of }))];
}

const DEFENCE_VALUES = ["combatH", "defenceH", "armour", "defence", "dodge", "damageTaken"];

/** The values of an attack that its target's rules can change. */
export const ATTACK_VALUES = ["combatH", "attackH", "power", "attack"];

/** An attacker once some rules have acted on its H, its F or PdF and its FA, and what each of them did. */
export function modifiedAttacker(
  attacker: Attacker,
  modifiers: readonly Modifier[],
): { attacker: Attacker; bonuses: Term[]; shifts: Shift[] } {
  const [H, onH] = shifted("H", attacker.H, about(modifiers, "combatH", "attackH"));
  const [power, onPower] = shifted(
    attacker.ranged ? "PdF" : "F",
    attacker.power,
    attacker.without?.includes("power") ? [] : about(modifiers, "power"),
  );
  const bonuses = modifierTerms(0, about(modifiers, "attack"));
  const bonus = (attacker.bonus ?? 0) + total(bonuses);
  return { attacker: { ...attacker, H, power, bonus }, bonuses, shifts: [...onH, ...onPower] };
}

/** What an attacker's rules do to its criticals, its scale, and the defence that is left to its target. */
function sharpened(attacker: Attacker, rules: readonly RuleContext[]): Attacker {
  const own = { ...attacker };
  for (const { word } of wordsAt(rules, "critical")) {
    if (word.how === "sure") own.sure = true;
    else if (word.how === "wider") own.criticalFrom = Math.max(2, (own.criticalFrom ?? 6) - 1);
    else own.criticalTimes = (own.criticalTimes ?? 2) + 1;
  }
  const soaks = wordsAt(rules, "soak").map(({ word }) => word.defence as Soak);
  if (wordsAt(rules, "strip").length) soaks.push("strip");
  if (soaks.length) own.soaks = [...new Set([...(attacker.soaks ?? []), ...soaks])];
  for (const { word, context } of wordsAt(rules, "graze")) own.graze = Math.floor(context.amount(word.amount).flat);
  const scaleShift = modified(0, modifiersIn(rules, "attackScale"));
  if (scaleShift) own.scaleShift = scaleShift;
  return own;
}

/** `plain` is the attack before any rule. `context` is the attacker's, with no other party. */
export function aimAt(vocabulary: Vocabulary, context: Context, plain: Aim, target: Character | undefined): Aim {
  const { snapshot, self, facts } = context;
  const own = { ...context, other: target };
  const mirror = target && { snapshot, self: target, other: self, moment: "defending", facts };
  const rules = rulesInForce(vocabulary, { ...own, mirror });
  const imposed = [...(plain.imposed ?? []), ...modifiersIn(aimedAtOther(vocabulary, own), ...DEFENCE_VALUES)];
  if (!rules.length) return imposed.length ? { ...plain, imposed } : plain;
  const modifiers = modifiersIn(rules, ...ATTACK_VALUES);
  const { attacker, bonuses, shifts } = modifiedAttacker(plain.attacker, modifiers);
  const more = [
    ...(plain.more ?? []),
    ...about(modifiers, "attack").flatMap(({ label, dice }) => (dice.length ? { ...label, dice } : [])),
  ];
  return {
    attacker: {
      ...sharpened(attacker, rules),
      ...(attacker.ranged && wordsAt(rules, "charged").length > 0 && !isReadying(snapshot, self) && { charged: true }),
      ...(more.length > 0 && { extraDice: more.flatMap(({ dice }) => dice) }),
    },
    bonuses: [...plain.bonuses, ...bonuses],
    ...(shifts.length > 0 && { shifts }),
    ...(imposed.length > 0 && { imposed }),
    ...(more.length > 0 && { more }),
  };
}

/** An aim, and the attacks (by index) that are made with it. */
export interface AimInUse {
  aim: Aim;
  blows: readonly number[];
}

/** An aim's further dice, each under a key that is the same for the same rule in another aim. */
const poolsOf = ({ more = [] }: Aim): [key: string, dice: Dice][] =>
  more.flatMap(({ key, name, dice }, at) => {
    const twins = more.slice(0, at).filter((one) => one.key === key && one.name === name).length;
    return dice.map((one, place): [string, Dice] => [`${key} ${name} ${twins} ${place} d${one.faces}`, one]);
  });

/** Rolls the further dice of some aims. Those that several share are rolled once, and one with fewer takes the first. */
export function* rollExtras(
  who: string,
  aims: readonly AimInUse[],
  attacks: number,
  automatic: boolean,
): Asking<Aim[]> {
  const wanted = new Map<string, Dice>();
  for (const { aim, blows } of aims)
    for (const [key, dice] of poolsOf(aim))
      for (const blow of blows)
        if (dice.count > (wanted.get(`${key} ${blow}`)?.count ?? 0)) wanted.set(`${key} ${blow}`, dice);
  const faces = new Map<string, number[]>();
  for (const [key, dice] of wanted) faces.set(key, yield* roll(who, "attack", [dice], { automatic }));
  return aims.map(({ aim }) => {
    const sumAt = (blow: number): number =>
      poolsOf(aim)
        .flatMap(([key, { count }]) => faces.get(`${key} ${blow}`)?.slice(0, count) ?? [])
        .reduce((sum, face) => sum + face, 0);
    return aim.more ? { ...aim, extras: Array.from({ length: attacks }, (_, blow) => sumAt(blow)) } : aim;
  });
}
