import { overrule } from "../../core/forms/ask.ts";
import { checkField, multiField, optionsOf, type Field } from "../../core/forms/field.ts";
import { attempt } from "../../core/notices.ts";
import { readTargets, targetChoice } from "../../core/party.ts";
import { t } from "../../core/text.ts";
import { attackCard } from "./card.ts";
import { ageData } from "../data/actor.ts";
import { partsText } from "../data/formula.ts";
import { WeaponModel } from "../data/weapon.ts";
import { oddsRows, previewTest } from "../test/view.ts";
import { ACTIONS } from "../rules/turns.ts";
import { readName } from "../test/arguments.ts";
import { FACTS, attackSetup, planAttack, sharedFacts, weaponDamage, type AttackChoice } from "./plan.ts";
import { blockPlayer, markOdds, ownedItem, strike, testOptions, type StrikeOptions } from "./strike.ts";
import { aimFields, aimOf, knownDistance, readAim } from "./targets.ts";
import { bonusOf, prepareTest, type TestOptions } from "../test/roll.ts";
import { warnIfSpent } from "../turns/turn.ts";

export type AttackOptions = StrikeOptions & Partial<AttackChoice>;

function readChoice(weapon: WeaponModel, options: AttackOptions): AttackChoice {
  const situation = { ...options.situation };
  for (const name of Object.keys(situation)) readName(name, FACTS, "Age.Attack.UnknownFact");
  return { ...readAim(options), situation, nonLethal: weapon.nonLethal && options.nonLethal !== false };
}

function attackFields(actor: Actor, weapon: WeaponModel, choice: AttackChoice): Field[] {
  const shared = sharedFacts(actor, choice.targets);
  const facts = FACTS.filter((fact) => fact !== (weapon.isRanged ? "prone" : "inMelee"));
  const ticked = facts.filter((fact) => choice.situation[fact] ?? shared.includes(fact));
  return [
    targetChoice(actor, choice.targets),
    ...aimFields(actor, choice, weapon.reach, true),
    multiField("situation", "Age.Attack.Situation", ticked, optionsOf(facts, "Age.Term")),
    ...(weapon.nonLethal ? [checkField("nonLethal", "Age.Attack.NonLethal", choice.nonLethal, { wide: true })] : []),
  ];
}

function attackTest(actor: Actor, weapon: WeaponModel, initial: AttackChoice): TestOptions<AttackChoice> {
  let shared = sharedFacts(actor, initial.targets);
  return {
    kind: "attack",
    title: weapon.parent.name,
    attribute: weapon.attributes.attack,
    focus: weapon.focus,
    fixed: weapon.attack === null ? ["target", "helpers"] : ["target", "helpers", "attribute", "focus"],
    own: {
      initial,
      // Listing everyone in play is left until a dialog asks.
      get fields() {
        return attackFields(actor, weapon, initial);
      },
      onInput(name, values) {
        if (name !== "targets") return;
        const targets = readTargets("age", values.list("targets"));
        const byHand = values.list("situation").filter((fact) => !shared.includes(fact));
        shared = sharedFacts(actor, targets);
        values.set("situation", [...byHand, ...shared]);
        values.set("distance", knownDistance(actor, targets));
      },
      read(values) {
        // A fact left unticked still counts against those few targets of whom the scene knows it.
        const ticked = values.list("situation");
        const situation = Object.fromEntries([...shared, ...ticked].map((fact) => [fact, ticked.includes(fact)]));
        const choice = { ...aimOf(values), situation, nonLethal: values.flag("nonLethal") };
        blockPlayer(planAttack(actor, weapon, choice).objections);
        return choice;
      },
      adjust: (setup, choice) => attackSetup(actor, weapon, setup, choice),
      preview: (setup, choice) =>
        previewTest(setup, {
          odds: [...markOdds(setup, planAttack(actor, weapon, choice).marks), ...oddsRows(setup).slice(-1)],
          note: `${t("Age.SpellEffect.damage")} ${partsText(weaponDamage(actor, weapon))}`,
        }),
    },
  };
}

/** What a weapon adds to the dice before any target is considered. */
export const attackBonus = (actor: Actor, weapon: WeaponModel): number =>
  bonusOf(actor, attackTest(actor, weapon, readChoice(weapon, { targets: [] })));

async function performAttack(actor: Actor, item: unknown, options: AttackOptions): Promise<ChatMessage | null> {
  const weapon = ownedItem(actor, item, WeaponModel, "Age.Attack.NoWeapon");
  const parts = weaponDamage(actor, weapon);
  const initial = readChoice(weapon, options);
  const ready = initial.targets.length > 0 || initial.defense !== null;
  const prepared = await prepareTest(actor, { ...attackTest(actor, weapon, initial), ...testOptions(options, ready) });
  if (!prepared) return null;
  const { marks, objections } = planAttack(actor, weapon, prepared.own);
  if (objections[0] && !(await overrule(...objections[0]))) return null;
  warnIfSpent(actor, ACTIONS.attack);
  const rest = { parts, nonLethal: prepared.own.nonLethal, aim: ageData(actor).aim, spell: null };
  return strike({ kind: attackCard, hook: "attack", item: weapon.parent, actor }, prepared, marks, rest);
}

/** `game.facanha.age.attack`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const attack = (actor: Actor, item: unknown, options?: AttackOptions): Promise<ChatMessage | null> =>
  attempt(() => performAttack(actor, item, options ?? {}));
