import { modeField, type Question } from "../../core/forms/ask.ts";
import { checkField, chipsField, numberField, optionsOf, selectField, type Field } from "../../core/forms/field.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import { targetChoice } from "../../core/party.ts";
import { chanceRow } from "../../core/rolls/views.ts";
import { nameOf, subjectOf } from "../../core/subject.ts";
import { render } from "../../core/templates.ts";
import { formatNumber, percent, t } from "../../core/text.ts";
import { seesNumbers } from "../../core/viewer.ts";
import { sayAll, stopPlayer } from "../character/objections.ts";
import { alphaData } from "../data/actor.ts";
import { alphaCharacter, alphaSnapshot } from "../data/snapshot.ts";
import { attackForce } from "../rules/attack.ts";
import { gatherAttack, type GatheredAttack } from "../rules/attacking.ts";
import { DAMAGE_TAGS, type DamageTag } from "../rules/characteristics.ts";
import { blowOdds } from "../rules/defence.ts";
import { APPROACHES, dodgeOrder, gatherDefence, type Approach } from "../rules/defending.ts";
import { LIMITS, existing, measured, readChoices, type Choices } from "./choices.ts";
import { attackFormula, attackTitle } from "./view.ts";

const gather = (actor: Actor, choices: Choices, spell?: Item): GatheredAttack =>
  gatherAttack(alphaSnapshot(actor, ...choices.targets), actor.uuid, measured(actor, choices, spell));

/** The odds of one attack against each target whose numbers this user may know, supposing that it dodges if it may. */
function preview(gathered: GatheredAttack, targets: Actor[]): Promise<string> {
  const { attacker, attacks, cost, objections } = gathered;
  const snapshot = alphaSnapshot(...targets);
  const odds = targets.flatMap((actor, index) => {
    if (!seesNumbers(actor.uuid)) return [];
    const { defender, tests } = gatherDefence(snapshot, actor.uuid, gathered);
    const dodges = dodgeOrder(alphaCharacter(actor)) === "never" ? 0 : tests.dodges;
    const attack = { attacker: { ...attacker, beyondRange: gathered.targets[index]?.beyondRange }, defender };
    const { hit, meanDamage } = blowOdds(attack, { ...tests, dodges });
    const mean = formatNumber(Math.round(10 * meanDamage) / 10);
    return [chanceRow(t("Alpha.Attack.Odds", { name: nameOf(subjectOf(actor)), mean }), hit)];
  });
  const force = (die: number): number => attackForce({ ...attacker, die }).total;
  const terms = [
    { label: t("Alpha.Attack.Spread"), value: `${force(1)}–${force(5)}` },
    { label: t("Alpha.Attack.CriticalOdds", { chance: percent(1 / 6) }), value: force(6) },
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

/** Only what this character can use is offered. */
function fieldsFor(actor: Actor, choices: Choices, spell?: Item): Field[] {
  const { maxAttacks, maxSpecial } = gather(actor, choices, spell).limits;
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

export function attackDialog(actor: Actor, choices: Choices, spell?: Item): Question<Choices> {
  return {
    title: `${nameOf(subjectOf(actor))}: ${spell?.name ?? attackTitle(choices.ranged)}`,
    ruleset: "alpha",
    fields: fieldsFor(actor, choices, spell),
    buttons: { roll: t("Alpha.Attack.Attack") },
    read(values) {
      const keys = Object.keys(LIMITS) as (keyof typeof LIMITS)[];
      const given = {
        ...Object.fromEntries(keys.map((key) => [key, values.optional(key)])),
        ranged: choices.ranged,
        targets: existing(values.list("targets")),
        approach: values.text("approach") as Approach,
        damageType: values.text("damageType") as DamageTag,
        magic: values.flag("magic"),
        mode: values.text("mode") as Mode,
      };
      const chosen = readChoices(actor, given, spell);
      stopPlayer(gather(actor, chosen, spell).objections);
      return chosen;
    },
    preview: (chosen) => preview(gather(actor, chosen, spell), chosen.targets),
  };
}
