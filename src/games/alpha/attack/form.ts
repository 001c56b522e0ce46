/** What an attacker chooses at the table, and what the dialog shows of it. */
import type { Odds } from "#engine/action/odds.ts";
import { amountText } from "#engine/powers/amount.ts";
import { areaOf, type Area, type Place } from "#engine/powers/area.ts";
import { contextAlone, rangeOf, ruleContext, rulesOf } from "#engine/powers/held.ts";
import { payingContext } from "#engine/powers/price.ts";
import { labelOf, type HeldRule } from "#engine/powers/rule.ts";
import type { Context } from "#engine/powers/vocabulary.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { distanceBetween, tokenOf } from "#host/foundry/scene.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { fold, formatNumber, percent, t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import {
  fixedChoice,
  flagChoice,
  modeChoice,
  numberChoice,
  optionChoice,
  type Choice,
  type ChoiceList,
  type Look,
} from "#ui/actions/choices.ts";
import { checked, type ActionForm, type Preview } from "#ui/actions/form.ts";
import { optionsOf } from "#ui/forms/field.ts";
import { chanceRow } from "#ui/rolls/views.ts";
import { placeChoice, placeObjections, targetsChoice } from "#features/powers/area.ts";
import { againstAnyone, picksChoice } from "#features/powers/picks.ts";
import { sentenceOf } from "#features/powers/sentence.ts";
import { ownActor } from "#alpha/character/own.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import { DAMAGE_TAGS } from "#alpha/rules/characteristics.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { metresFromCentre } from "./blast.ts";
import { interferers } from "./interference.ts";
import { APPROACHES } from "./rules/incoming.ts";
import { attackForce } from "./rules/forces.ts";
import {
  MELEE_REACH,
  attackContext,
  gatherAttack,
  usualAttack,
  type AttackChoices,
  type GatheredAttack,
} from "./rules/gather-attack.ts";
import { ATTACK, type AttackRecord } from "./rules/make-attack.ts";
import { specialsOf, type Special } from "./rules/special.ts";
import { attackFormula, attackTitle, ruleLines, soakTags } from "./view.ts";

export interface Chosen extends Omit<AttackChoices, "spell" | "targets" | "distances" | "fromCentres" | "near"> {
  place: Place | null;
  targets: Actor[];
  mode: Mode;
}

export const LIMITS = {
  attacks: [1, 99],
  special: [0, 99],
  powerBonus: [-99, 99],
  bonus: [-99, 99],
  distance: [0, 999_999],
  fromCentre: [0, 999_999],
  cost: [0, 999],
} as const;

/** The present, and the choices with the distances that the map gives. */
function forRules(actor: Actor, { targets, mode: _mode, place, ...chosen }: Chosen): [AlphaSnapshot, AttackChoices] {
  const [from, near] = [tokenOf(actor), chosen.power ? interferers(actor) : []];
  const distances = from ? targets.map((one) => distanceBetween(from, tokenOf(one))) : [];
  const fromCentres = targets.map((one) => metresFromCentre(place, one));
  const choices = { ...chosen, spell: "", near, distances, fromCentres, targets: targets.map(({ uuid }) => uuid) };
  return [alphaSnapshot(actor, ...targets, ...near), choices];
}

function gather(actor: Actor, chosen: Chosen): GatheredAttack {
  const [snapshot, choices] = forRules(actor, chosen);
  return gatherAttack(snapshot, actor.uuid, choices);
}

/** Amplo: every foe within reach. */
export function wideArea(actor: Actor, given: Partial<Chosen>): Area | undefined {
  const chosen = checked(attackForm(actor), given);
  if (!chosen.special || !gather(actor, chosen).move?.options.includes("wide")) return undefined;
  const metres = chosen.ranged ? (alphaData(actor).numbers.rangeMetres ?? LIMITS.distance[1]) : MELEE_REACH;
  return { metres, side: "foes", from: "self" };
}

/** The contexts in which rules may be ticked: against each possible target, with and without Ataque Especial, and paying. */
function contextsFor(actor: Actor, chosen: Chosen): Context[] {
  const { facts, ...declared } = gather(actor, chosen);
  const contexts = [facts, { ...facts, special: true, spends: true }].map((one) =>
    attackContext(alphaSnapshot(actor), actor.uuid, { ...declared, facts: one }),
  );
  return [
    ...contexts.flatMap((context) => againstAnyone(actor, context, chosen.targets)),
    ...contexts.slice(0, 1).map(payingContext),
  ];
}

const specialNamed = (specials: readonly Special[], given: unknown): Special | undefined =>
  specials.find(({ id, name }) => id === given || fold(name) === fold(String(given)));

/** Which Ataque Especial, by its id or its name. The dialog asks only if there are several. */
function moveChoice(specials: readonly Special[], used: boolean): Choice<string> {
  const options = specials.map(({ id, name, options: own }) => ({
    value: id,
    label: name,
    hint: own.map((one) => t(`Alpha.Option.${one}`)).join(", "),
  }));
  const { control } = optionChoice<string>("Alpha.Attack.Field.move", "", options, {
    kind: "chips",
    offered: specials.length > 1,
  });
  return {
    check(given) {
      const move = specialNamed(specials, given);
      if (given && !move && used) throw new Refusal("Power.NoSuchPick", { name: String(given) });
      return move?.id ?? "";
    },
    control: (name, value, chosen) => control?.(name, value || (specials[0]?.id ?? ""), chosen),
  };
}

/** Only what this character can use is offered. */
function choicesOf(actor: Actor, held: HeldRule | undefined, given: Partial<Chosen>): ChoiceList<Chosen> {
  const character = alphaCharacter(actor);
  const usual = usualAttack(character, { ranged: given.ranged, power: held?.key });
  const specials = held ? [] : specialsOf(VOCABULARY, character, usual.ranged);
  const number = (
    key: Exclude<keyof typeof LIMITS, "distance" | "fromCentre">,
    look: Look,
    initial = usual[key],
  ): Choice<number> => numberChoice(`Alpha.Attack.Field.${key}`, initial, LIMITS[key], look);
  /** K8: offered up to what the character's traits allow. The narrator may go beyond it. */
  const manoeuvre = (key: "attacks" | "special", initial: number): Choice<number> => ({
    check: number(key, {}, initial).check,
    control(name, value, chosen) {
      const { limits } = gatherAttack(alphaSnapshot(actor), actor.uuid, { ranged: usual.ranged });
      const max = key === "attacks" ? limits.maxAttacks : limits.maxSpecial;
      const look = { offered: max > LIMITS[key][0] || value > max, hint: t("Alpha.Attack.UpTo", { max }) };
      return number(key, look).control?.(name, value, chosen);
    },
  });
  const [least, most] = held ? rangeOf(ruleContext(VOCABULARY, contextAlone(character, "use"), held)) : [0, 0];
  const range = usual.ranged && !held ? alphaData(actor).numbers.rangeMetres : null;
  const rare = { rare: true };
  const area = held && areaOf(VOCABULARY, held.rule);
  return {
    ranged: fixedChoice(usual.ranged),
    power: fixedChoice(usual.power),
    place: placeChoice(actor, area, given.targets),
    targets: targetsChoice(actor, "alpha", { area }),
    approach: optionChoice(
      "Alpha.Attack.Field.approach",
      usual.approach,
      optionsOf(APPROACHES, "Alpha.Attack.Approach"),
      { kind: "chips" },
    ),
    attacks: held ? fixedChoice(usual.attacks) : manoeuvre("attacks", 1),
    special: held ? fixedChoice(0) : manoeuvre("special", specialNamed(specials, given.move)?.level ?? 0),
    move: moveChoice(specials, !held && Boolean(given.special ?? 1)),
    cost: held
      ? number("cost", { offered: most > 0 || usual.magic, ...(least < most && { min: least, max: most }) })
      : fixedChoice(0),
    picks: picksChoice(VOCABULARY, character, (chosen) => contextsFor(actor, chosen)),
    pe: flagChoice("Alpha.Spend.Attack", false, {
      wide: true,
      offered: character.system.pe > 0,
      hint: t("Alpha.Spend.AttackHint", { left: character.system.pe }),
    }),
    distance: numberChoice("Alpha.Attack.Field.distance", null, LIMITS.distance, {
      ...rare,
      offered: range !== null,
      step: "any",
      hint: t("Alpha.Attack.Range", { metres: range ?? 0 }),
    }),
    fromCentre: numberChoice("Alpha.Attack.Field.fromCentre", null, LIMITS.fromCentre, {
      ...rare,
      offered: rulesOf(VOCABULARY, character).some(
        ({ rule, holder }) =>
          rule.do.some(({ type }) => type === "falloff") &&
          (holder.type !== "alpha-spell" || holder.id === usual.spell),
      ),
      step: "any",
      hint: t("Alpha.Attack.FromCentreHint"),
    }),
    powerBonus: number("powerBonus", rare),
    bonus: number("bonus", rare),
    damageType: optionChoice(
      "Alpha.Attack.Field.damageType",
      usual.damageType,
      optionsOf(DAMAGE_TAGS, "Alpha.DamageType"),
      rare,
    ),
    mode: modeChoice(),
    magic: usual.magic ? fixedChoice(true) : flagChoice("Alpha.Attack.Field.magic", false, { ...rare, offered: !held }),
  };
}

/** The least and the most FA, with and without a critical. */
function spreadOf({ attacker }: GatheredAttack): { label: string; value: string }[] {
  const { extraDice = [], criticalFrom = 6 } = attacker;
  const least = extraDice.reduce((sum, { count }) => sum + count, 0);
  const most = extraDice.reduce((sum, { count, faces }) => sum + count * faces, 0);
  const force = (die: number, extra: number): number => attackForce({ ...attacker, die, extra }).total;
  const spread = (low: number, high: number): string => [...new Set([force(low, least), force(high, most)])].join("–");
  if (attacker.dieless) return [{ label: t("Alpha.Attack.FA"), value: spread(1, 1) }];
  const critical = t("Alpha.Attack.CriticalOdds", { chance: percent(attacker.sure ? 1 : (7 - criticalFrom) / 6) });
  if (attacker.sure) return [{ label: critical, value: spread(6, 6) }];
  return [
    { label: t("Alpha.Attack.Spread"), value: spread(1, criticalFrom - 1) },
    { label: critical, value: spread(criticalFrom, 6) },
  ];
}

/** The odds of one blow against each target whose numbers this user may know. */
function preview(plan: GatheredAttack, oddsAt: (at: number) => Odds): Preview {
  const { attacker, attacks, rolled, cost, targets, facts } = plan;
  const isOneEach = plan.apart && attacks === targets.length;
  const count = rolled ? amountText(rolled) : attacks;
  const odds = targets.flatMap(({ who }, at) => {
    const actor = actorAt(who);
    if (!actor || !seesNumbers(who)) return [];
    const { chance, harm } = oddsAt(at);
    const slots = { name: nameOf(subjectOf(actor)), mean: formatNumber(Math.round(10 * harm) / 10) };
    // What lands whether or not the FD holds may hurt too, and has its own test.
    const harming = facts?.regardless ? "Alpha.Attack.BeatOdds" : "Alpha.Attack.Odds";
    return chanceRow(t(facts?.harmless ? "Alpha.Attack.HarmlessOdds" : harming, slots), chance);
  });
  return {
    formula: attackFormula(attacker),
    terms: [
      ...ruleLines(plan),
      ...spreadOf(plan),
      ...(plan.apart && count !== 1 ? [{ label: t("Alpha.Attack.Field.attacks"), value: count }] : []),
      ...(cost.pm ? [{ label: t("Alpha.Attack.Field.cost"), value: cost.pm }] : []),
      ...(plan.pe ? [{ label: t("Alpha.Pe.Short"), value: plan.pe }] : []),
    ],
    odds,
    notes: [
      ...soakTags(attacker).map((tag) => `${tag}.`),
      plan.cleaves === true && targets.length > 1 && t("Alpha.Attack.Cleaves"),
      plan.radius !== undefined && t("Alpha.Attack.Fades", { metres: formatNumber(plan.radius) }),
      odds.length > 0 && (rolled !== undefined || (attacks > 1 && !isOneEach)) && t("Alpha.Attack.EachOdds"),
      odds.length < targets.length && t("Alpha.Attack.HiddenOdds"),
      !targets.length && t(plan.power && cost.pm ? "Power.NoTarget" : "Alpha.Attack.NoTarget"),
    ],
  };
}

/** A plain attack, or with `held` a spell's or a power's. */
export const attackForm = (
  actor: Actor,
  held?: HeldRule,
  ranged = false,
): ActionForm<Chosen, Partial<AttackChoices>, GatheredAttack, AttackRecord, AlphaSnapshot> => ({
  rules: ATTACK,
  actor,
  item: ownActor(actor).items.get(held?.holder.id ?? ""),
  hook: "alpha.preAttack",
  title: held ? labelOf(held) : attackTitle(ranged),
  text: held && sentenceOf(VOCABULARY, held.rule),
  button: t("Alpha.Attack.Attack"),
  choices: (given) => choicesOf(actor, held, given),
  forRules: (chosen) => forRules(actor, chosen),
  objections: ({ place }) => placeObjections(actor, held && areaOf(VOCABULARY, held.rule), place),
  preview,
});
