import { overrule } from "../../core/forms/ask.ts";
import { numberField, type Field } from "../../core/forms/field.ts";
import { readNumber } from "../../core/forms/values.ts";
import { attempt } from "../../core/notices.ts";
import { readTargets, targetChoice } from "../../core/party.ts";
import { total } from "../../core/engine/terms.ts";
import { t } from "../../core/text.ts";
import { spellCard } from "./card.ts";
import { priceText } from "../attack/strike-view.ts";
import { ageData } from "../data/actor.ts";
import { partsText, type Part } from "../data/formula.ts";
import { SpellModel } from "../data/spell.ts";
import { oddsRows, previewTest } from "../test/view.ts";
import { castingCost } from "../rules/magic.ts";
import { labelled } from "../terms.ts";
import { blockPlayer, markOdds, ownedItem, strike, testOptions, type StrikeOptions } from "../attack/strike.ts";
import { aimFields, aimOf, knownDistance, markOf, reach, readAim } from "../attack/targets.ts";
import type { Aim, Mark, Objection } from "../attack/targets.ts";
import { bonusOf, prepareTest, type TestOptions } from "../test/roll.ts";
import { warnIfSpent } from "../turns/turn.ts";

interface CastChoice extends Aim {
  /** The PM chosen, before armour. */
  cost: number;
}

export type CastOptions = StrikeOptions & Partial<CastChoice>;

/** What a caster adds to a spell's damage or healing. */
export function spellBonus(actor: Actor, spell: SpellModel): number {
  const data = ageData(actor);
  const magic = spell.addMagic ? data.attributes.magic.value : 0;
  return magic + (spell.effect === "damage" ? total(data.bonusTerms("damage")) : 0);
}

/** M1, M2, K7: the price, the dice, the targets, and the reasons against casting. */
function planCasting(
  actor: Actor,
  spell: SpellModel,
  choice: CastChoice,
): { price: ReturnType<typeof castingCost>; parts: Part[]; marks: Mark[]; objections: Objection[] } {
  const { mana, reduction } = ageData(actor);
  const price = castingCost({ cost: spell.cost, raisedTo: choice.cost, armor: reduction.worn, mana: mana.value });
  const objections: Objection[] = price.missing ? [["Age.Spell.NoMana", { cost: price.total, mana: mana.value }]] : [];
  const marks = (choice.targets.length ? choice.targets : [null]).flatMap((target) => {
    const { objection } = reach(actor, target, choice, { max: spell.range });
    if (objection) objections.push(objection);
    if (!target && choice.defense === null) return [];
    return [{ ...markOf(target, choice), ...(!spell.againstDefense && { defense: null }) }];
  });
  return { price, parts: spell.amount(spellBonus(actor, spell), choice.cost), marks, objections };
}

function castFields(actor: Actor, spell: SpellModel, choice: CastChoice): Field[] {
  const hint = spell.perMana && t("Age.Spell.PerMana", { formula: spell.perMana });
  return [
    targetChoice(actor, choice.targets, { self: true }),
    ...(spell.costLimit > spell.cost
      ? [numberField("cost", "Age.Spell.Cost", choice.cost, spell.cost, spell.costLimit, { hint })]
      : []),
    ...aimFields(actor, choice, spell.range ? `${spell.range} m` : "", spell.againstDefense),
  ];
}

const castingTest = (actor: Actor, spell: SpellModel, initial: CastChoice): TestOptions<CastChoice> => ({
  kind: "casting",
  title: spell.parent.name,
  attribute: "magic",
  focus: spell.focus,
  target: spell.target,
  fixed: game.user.isGM ? ["attribute", "helpers", "hidden"] : ["attribute", "helpers", "target"],
  own: {
    initial,
    get fields() {
      return castFields(actor, spell, initial);
    },
    onInput(name, values) {
      if (name === "targets") values.set("distance", knownDistance(actor, readTargets("age", values.list("targets"))));
    },
    read(values) {
      const choice = { ...aimOf(values), cost: values.optional("cost") ?? spell.cost };
      blockPlayer(planCasting(actor, spell, choice).objections);
      return choice;
    },
    adjust: (setup) => ({ ...setup, target: setup.target ?? spell.target }),
    preview(setup, choice) {
      const { price, parts, marks } = planCasting(actor, spell, choice);
      const amount = parts.length > 0 && `${t(`Age.SpellEffect.${spell.effect}`)} ${partsText(parts)}`;
      const missing = price.missing > 0 && t("Age.Spell.Missing", { mana: ageData(actor).mana.value });
      return previewTest(setup, {
        odds: [...oddsRows(setup), ...markOdds(setup, marks, setup.target ?? 0)],
        note: [priceText(labelled(price.terms)), missing, amount].filter(Boolean).join(" · "),
      });
    },
  },
});

export const castingBonus = (actor: Actor, spell: SpellModel): number =>
  bonusOf(actor, castingTest(actor, spell, { ...readAim({ targets: [] }), cost: spell.cost }));

async function performCasting(actor: Actor, item: unknown, options: CastOptions): Promise<ChatMessage | null> {
  const spell = ownedItem(actor, item, SpellModel, "Age.Spell.NoSpell");
  const chosen = readNumber(options.cost ?? spell.cost, t("Age.Spell.Cost"), spell.cost, spell.costLimit);
  // A spell that does nothing to targets ignores those left over on the map.
  const initial = { ...readAim({ ...(!spell.isAimed && { targets: [] }), ...options }), cost: chosen };
  const ready = !spell.isAimed || initial.targets.length > 0 || initial.defense !== null;
  const prepared = await prepareTest(actor, { ...castingTest(actor, spell, initial), ...testOptions(options, ready) });
  if (!prepared) return null;
  const { price, parts, marks, objections } = planCasting(actor, spell, prepared.own);
  for (const objection of objections.slice(0, price.missing ? 2 : 1)) if (!(await overrule(...objection))) return null;
  warnIfSpent(actor, spell.action);
  const { effect, resist, resisted, condition, action, upkeep, parent } = spell;
  const power = ageData(actor).spellpower.value;
  const cast = {
    price: labelled(price.terms),
    healing: effect === "healing",
    power,
    resist,
    resisted,
    condition,
    action,
    upkeep,
  };
  const rest = { parts, nonLethal: false, aim: 0, spell: cast };
  return strike({ kind: spellCard, hook: "cast", item: parent, actor }, prepared, marks, rest);
}

/** `game.facanha.age.cast`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const cast = (actor: Actor, item: unknown, options?: CastOptions): Promise<ChatMessage | null> =>
  attempt(() => performCasting(actor, item, options ?? {}));
