/** What is chosen for a healing spell and for Energia Extra, and what their dialogs show. */
import { amountText } from "#engine/powers/amount.ts";
import { payingContext } from "#engine/powers/price.ts";
import type { Picks } from "#engine/powers/vocabulary.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { t } from "#host/text.ts";
import { fixedChoice, modeChoice, numberChoice } from "#ui/actions/choices.ts";
import type { ActionForm } from "#ui/actions/form.ts";
import { targetsChoice } from "#features/powers/area.ts";
import { picksChoice } from "#features/powers/picks.ts";
import { LIMITS } from "#alpha/attack/form.ts";
import { interferers } from "#alpha/attack/interference.ts";
import { changedCost } from "#alpha/attack/price.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { CAST, spellContext, type CastChoices, type CastPlan, type CastRecord, type PlainSpell } from "./rules/cast.ts";
import { ENERGY, energyContext, energyPrice, type EnergyUse } from "./rules/recharge.ts";

interface Paying {
  picks: Picks;
  mode: Mode;
}

interface Casting extends Paying {
  cost: number;
  targets: Actor[];
}

export function castForm(
  actor: Actor,
  item: Item,
  spell: PlainSpell,
): ActionForm<Casting, CastChoices, CastPlan, CastRecord, AlphaSnapshot> {
  const id = item.id ?? "";
  return {
    rules: CAST,
    actor,
    item,
    hook: "alpha.preCast",
    title: item.name,
    button: t("Alpha.Power.Cast"),
    choices: () => ({
      targets: spell.healing ? targetsChoice(actor, "alpha", { self: true }) : fixedChoice([]),
      cost: numberChoice("Alpha.Attack.Field.cost", spell.cost, LIMITS.cost),
      picks: picksChoice<Casting>(VOCABULARY, alphaCharacter(actor), ({ picks }) => [
        payingContext(spellContext(alphaSnapshot(actor), actor.uuid, { spell: id, picks })),
      ]),
      mode: modeChoice(),
    }),
    forRules({ cost, targets, picks }) {
      const near = interferers(actor);
      return [
        alphaSnapshot(actor, ...near),
        { spell: id, cost, picks, near, targets: targets.map(({ uuid }) => uuid) },
      ];
    },
    preview: ({ healing, cost, usualCost, targets }) => ({
      formula: healing ? t("Alpha.Power.Heals", { formula: amountText(healing.amount).replace(/d6\b/g, "d") }) : "",
      notes: [
        changedCost(cost, usualCost),
        healing !== null && !targets.length && t(cost ? "Power.NoTarget" : "Alpha.Power.NoTarget"),
      ],
    }),
  };
}

export const energyForm = (actor: Actor): ActionForm<Paying, EnergyUse, EnergyUse, EnergyUse, AlphaSnapshot> => ({
  rules: ENERGY,
  actor,
  title: t("Alpha.Power.Title.energy"),
  button: t("Alpha.Power.Use"),
  choices: () => ({
    picks: picksChoice<Paying>(VOCABULARY, alphaCharacter(actor), (chosen) => [
      energyContext(alphaSnapshot(actor), actor.uuid, chosen),
    ]),
    mode: modeChoice(),
  }),
  forRules: (chosen) => [alphaSnapshot(actor), chosen],
  preview: (use, _odds, snapshot) => ({
    formula: t("Alpha.Power.Title.energy"),
    terms: [{ label: t("Alpha.Attack.Field.cost"), value: energyPrice(snapshot, actor.uuid, use).mana }],
    notes: [t("Alpha.Power.Note.energy")],
  }),
});
