import { areaOf, type Area } from "#engine/powers/area.ts";
import { rangeOf, ruleContext, contextAlone } from "#engine/powers/held.ts";
import { payingContext } from "#engine/powers/price.ts";
import { labelOf, type HeldRule } from "#engine/powers/rule.ts";
import type { Context } from "#engine/powers/vocabulary.ts";
import { total } from "#engine/terms.ts";
import { modeField, type Question } from "#ui/forms/ask.ts";
import { checkField, chipsField, numberField, optionsOf, selectField, type Field } from "#ui/forms/field.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { targetPicker } from "#features/powers/area.ts";
import { picker, againstAnyone } from "#features/powers/picks.ts";
import { sentenceOf } from "#features/powers/sentence.ts";
import { chanceRow } from "#ui/rolls/views.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { render } from "#host/templates.ts";
import { formatNumber, percent, t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import { sayAll, stopPlayer } from "#alpha/character/objections.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import { attackForce } from "./rules/forces.ts";
import { DAMAGE_TAGS, type DamageTag } from "#alpha/rules/characteristics.ts";
import { gatherAttack, MELEE_REACH, attackContext, type GatheredAttack } from "./rules/gather-attack.ts";
import { blowOdds } from "./rules/defence-dice.ts";
import { APPROACHES, dodgeOrder, gatherDefence, incomingAt, takenBy, type Approach } from "./rules/defend.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { LIMITS, existing, measured, readChoices, snapshotFor, type Choices } from "./choices.ts";
import { attackFormula, attackTitle, ruleLines } from "./view.ts";

function gather(actor: Actor, choices: Choices): GatheredAttack {
  const chosen = measured(actor, choices);
  return gatherAttack(snapshotFor(actor, chosen), actor.uuid, chosen);
}

/** Amplo: every foe within reach. */
export function wideArea(actor: Actor, choices: Choices): Area | undefined {
  if (!choices.special || !gather(actor, choices).move?.options.includes("wide")) return undefined;
  const metres = choices.ranged ? (alphaData(actor).numbers.rangeMetres ?? LIMITS.distance[1]) : MELEE_REACH;
  return { metres, side: "foes", from: "self" };
}

/** The odds of one attack against each target whose numbers this user may know, supposing that it dodges if it may. */
function preview(gathered: GatheredAttack, targets: Actor[]): Promise<string> {
  const { attacker, attacks, cost, objections } = gathered;
  const snapshot = alphaSnapshot(gathered.by, ...targets);
  const odds = targets.flatMap((actor, index) => {
    if (!seesNumbers(actor.uuid)) return [];
    const aimed = gathered.targets[index];
    const coming = incomingAt(gathered, aimed ?? {});
    const plan = gatherDefence(snapshot, actor.uuid, coming);
    const dodges = dodgeOrder(alphaCharacter(actor)) === "never" ? 0 : plan.tests.dodges;
    const attack = { attacker: { ...coming.attacker, beyondRange: aimed?.beyondRange }, defender: plan.defender };
    const { hit, meanDamage } = blowOdds(attack, { ...plan.tests, dodges }, (damage) => takenBy(plan, damage));
    const mean = formatNumber(Math.round(10 * meanDamage) / 10);
    return [chanceRow(t("Alpha.Attack.Odds", { name: nameOf(subjectOf(actor)), mean }), hit)];
  });
  const { extraDice = [], criticalFrom = 6 } = attacker;
  const [least, most] = [
    total(extraDice.map(({ count }) => ({ value: count }))),
    total(extraDice.map(({ count, faces }) => ({ value: count * faces }))),
  ];
  const spread = (low: number, high: number): string =>
    [
      ...new Set([
        attackForce({ ...attacker, die: low, extra: least }).total,
        attackForce({ ...attacker, die: high, extra: most }).total,
      ]),
    ].join("–");
  const terms = [
    ...ruleLines(gathered),
    { label: t("Alpha.Attack.Spread"), value: spread(1, criticalFrom - 1) },
    {
      label: t("Alpha.Attack.CriticalOdds", { chance: percent((7 - criticalFrom) / 6) }),
      value: spread(criticalFrom, 6),
    },
    ...(cost.pm ? [{ label: t("Alpha.Attack.Field.cost"), value: cost.pm }] : []),
  ];
  const notes = [
    sayAll(objections),
    odds.length && attacks > 1 ? t("Alpha.Attack.EachOdds") : "",
    odds.length < targets.length ? t("Alpha.Attack.HiddenOdds") : "",
    targets.length ? "" : t("Alpha.Attack.NoTarget"),
  ];
  return render("core/partials/odds", { formula: attackFormula(attacker), terms, odds, note: notes.join(" ").trim() });
}

/** The special attacks to choose among, if there are several. */
function moveField({ specials, move }: GatheredAttack): Field[] {
  const options = specials.map(({ id, name, options: own }) => ({
    value: id,
    label: name,
    hint: own.map((one) => t(`Alpha.Option.${one}`)).join(", "),
  }));
  return specials.length > 1
    ? [chipsField("move", "Alpha.Attack.Field.move", (move ?? specials[0])?.id ?? "", options)]
    : [];
}

/** Only what this character can use is offered. */
function fieldsFor(actor: Actor, choices: Choices, held: HeldRule | undefined, picks: readonly Field[]): Field[] {
  const gathered = gather(actor, { ...choices, special: 0 });
  const { maxAttacks, maxSpecial } = gathered.limits;
  const spell = Boolean(held);
  const [least, most] = held
    ? rangeOf(ruleContext(VOCABULARY, contextAlone(alphaCharacter(actor), "use"), held))
    : [0, 0];
  const number = (key: keyof typeof LIMITS, offered = true, extra?: Partial<Field>): Field[] => {
    const [min, max] = LIMITS[key];
    return offered ? [numberField(key, `Alpha.Attack.Field.${key}`, choices[key], min, max, extra)] : [];
  };
  const limited = (key: "attacks" | "special", max: number): Field[] =>
    number(key, !spell && (max > LIMITS[key][0] || choices[key] > max), { hint: t("Alpha.Attack.UpTo", { max }) });
  const range = choices.ranged && !spell ? alphaData(actor).numbers.rangeMetres : null;
  return [
    chipsField(
      "approach",
      "Alpha.Attack.Field.approach",
      choices.approach,
      optionsOf(APPROACHES, "Alpha.Attack.Approach"),
    ),
    ...limited("attacks", maxAttacks),
    ...limited("special", maxSpecial),
    ...(spell ? [] : moveField(gather(actor, choices))),
    ...number("cost", most > 0 || (choices.magic && spell), least < most ? { min: least, max: most } : {}),
    ...picks,
    ...number("distance", range !== null, {
      optional: true,
      step: "any",
      hint: t("Alpha.Attack.Range", { metres: range ?? 0 }),
    }),
    ...number("powerBonus"),
    ...number("bonus"),
    selectField(
      "damageType",
      "Alpha.Attack.Field.damageType",
      choices.damageType,
      optionsOf(DAMAGE_TAGS, "Alpha.DamageType"),
    ),
    modeField(choices.mode),
    ...(spell ? [] : [checkField("magic", "Alpha.Attack.Field.magic", choices.magic)]),
  ];
}

/** The contexts in which rules may be ticked: against each possible target, with and without Ataque Especial, and paying. */
function scenesFor(actor: Actor, choices: Choices): Context[] {
  const { facts, ...declared } = gather(actor, choices);
  const contexts = [facts, { ...facts, special: true, spends: true }].map((one) =>
    attackContext(alphaSnapshot(actor), actor.uuid, { ...declared, facts: one }),
  );
  return [
    ...contexts.flatMap((context) => againstAnyone(actor, context, choices.targets)),
    ...contexts.slice(0, 1).map(payingContext),
  ];
}

export function attackDialog(actor: Actor, choices: Choices, held?: HeldRule): Question<Choices> {
  const picks = picker(VOCABULARY, ...scenesFor(actor, choices));
  const aim = targetPicker(actor, held && areaOf(VOCABULARY, held.rule), choices.targets, { self: false });
  return {
    title: `${nameOf(subjectOf(actor))}: ${held ? labelOf(held) : attackTitle(choices.ranged)}`,
    ruleset: "alpha",
    text: held && sentenceOf(VOCABULARY, held.rule),
    fields: [...aim.fields, ...fieldsFor(actor, choices, held, picks.fields)],
    buttons: { roll: t("Alpha.Attack.Attack") },
    onInput: aim.onInput,
    read(values) {
      const keys = Object.keys(LIMITS) as (keyof typeof LIMITS)[];
      const given = {
        ...Object.fromEntries(keys.map((key) => [key, values.optional(key)])),
        ranged: choices.ranged,
        move: values.text("move") || choices.move,
        special: values.optional("special") ?? 0,
        picks: { ...choices.picks, ...picks.read(values) },
        targets: existing(values.list("targets")),
        approach: values.text("approach") as Approach,
        damageType: values.text("damageType") as DamageTag,
        magic: values.flag("magic"),
        mode: values.text("mode") as Mode,
      };
      const chosen = readChoices(actor, given, held?.key);
      stopPlayer(gather(actor, chosen).objections);
      return chosen;
    },
    preview: (chosen) => preview(gather(actor, chosen), chosen.targets),
  };
}
