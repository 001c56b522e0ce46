import { ask, modeField } from "../../core/forms/ask.ts";
import { checkField, chipsField, numberField, optionsOf, selectField, type Field } from "../../core/forms/field.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import { Refusal } from "../../core/notices.ts";
import { readTargets, targetChoice } from "../../core/party.ts";
import { nameOf, seesNumbers, subjectOf } from "../../core/subject.ts";
import { render } from "../../core/templates.ts";
import { formatNumber, percent, t } from "../../core/text.ts";
import { APPROACHES, type Approach } from "./state.ts";
import { attackFormula, attackTitle } from "./view.ts";
import { alphaData } from "../data/actor.ts";
import type { SpellModel } from "../data/spell.ts";
import { attackForce } from "../rules/attack.ts";
import { DAMAGE_TAGS, type DamageTag } from "../rules/characteristics.ts";
import { guardOdds } from "../rules/defence.ts";
import { LIMITS, choicesOf, prepare, type Choices, type Prepared } from "./plan.ts";
import { orderOf, stanceOf } from "./defend.ts";

/** The odds of one attack against each target whose numbers this user may know, supposing that it dodges if it may. */
function preview(prepared: Prepared): Promise<string> {
  const { attacker, cost, choices, refusals } = prepared;
  const odds = choices.targets.flatMap((actor, index) => {
    if (!seesNumbers(actor.uuid)) return [];
    const { defender, stand } = stanceOf(actor, prepared, 1, orderOf(actor) !== "never");
    const attack = { attacker: { ...attacker, beyondRange: prepared.beyondRange[index] }, defender };
    const { hit, meanDamage } = guardOdds(attack, stand);
    const mean = formatNumber(Math.round(10 * meanDamage) / 10);
    const label = t("Alpha.Attack.Odds", { name: nameOf(subjectOf(actor)), mean });
    return [{ label, percent: 100 * hit, text: percent(hit) }];
  });
  const force = (die: number): number => attackForce({ ...attacker, die }).total;
  const terms = [
    { label: t("Alpha.Attack.Spread"), value: `${force(1)}–${force(5)}` },
    { label: t("Alpha.Attack.CriticalOdds", { chance: percent(1 / 6) }), value: force(6) },
    ...(cost.pm ? [{ label: t("Alpha.Attack.Field.cost"), value: cost.pm }] : []),
  ];
  const notes = [
    ...refusals.map((id) => t(`Alpha.Refusal.${id}`)),
    odds.length && choices.attacks > 1 ? t("Alpha.Attack.EachOdds") : "",
    odds.length < choices.targets.length ? t("Alpha.Attack.HiddenOdds") : "",
    choices.targets.length ? "" : t("Alpha.Attack.NoTarget"),
  ];
  return render("core/partials/odds", { formula: attackFormula(attacker), terms, odds, note: notes.join(" ").trim() });
}

/** Only what this character can use is offered. */
function fieldsFor(actor: Actor, choices: Choices, spell?: SpellModel): Field[] {
  const { maxAttacks, maxSpecial } = prepare(actor, choices, spell).limits;
  const number = (key: keyof typeof LIMITS, offered = true, extra?: Partial<Field>): Field[] => {
    const [min, max] = LIMITS[key];
    return offered ? [numberField(key, `Alpha.Attack.Field.${key}`, choices[key], min, max, extra)] : [];
  };
  const limited = (key: "attacks" | "special", max: number): Field[] =>
    number(key, !spell && (max > LIMITS[key][0] || choices[key] > max), { hint: t("Alpha.Attack.UpTo", { max }) });
  const range = choices.ranged && !spell ? alphaData(actor).numbers.rangeMetres : null;
  return [
    targetChoice(actor, choices.targets),
    chipsField(
      "approach",
      "Alpha.Attack.Field.approach",
      choices.approach,
      optionsOf(APPROACHES, "Alpha.Attack.Approach"),
    ),
    ...limited("attacks", maxAttacks),
    ...limited("special", maxSpecial),
    ...number("cost", Boolean(spell)),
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

export function askAttack(actor: Actor, choices: Choices, spell?: SpellModel): Promise<Prepared | null> {
  return ask({
    title: `${subjectOf(actor).name}: ${spell?.parent.name ?? attackTitle(choices.ranged)}`,
    ruleset: "alpha",
    fields: fieldsFor(actor, choices, spell),
    buttons: { roll: t("Alpha.Attack.Attack") },
    read(values) {
      const keys = Object.keys(LIMITS) as (keyof typeof LIMITS)[];
      const given = {
        ...Object.fromEntries(keys.map((key) => [key, values.optional(key)])),
        ranged: choices.ranged,
        targets: readTargets("alpha", values.list("targets")),
        approach: values.text("approach") as Approach,
        damageType: values.text("damageType") as DamageTag,
        magic: values.flag("magic"),
        mode: values.text("mode") as Mode,
      };
      const prepared = prepare(actor, choicesOf(actor, given, spell), spell);
      const [refusal] = prepared.refusals;
      if (refusal && !game.user.isGM) throw new Refusal(`Alpha.Refusal.${refusal}`);
      return prepared;
    },
    preview,
  });
}
