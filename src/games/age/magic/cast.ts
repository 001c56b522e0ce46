import { begin } from "#engine/action/action.ts";
import { poolOf } from "#engine/character.ts";
import { numberField } from "#ui/forms/field.ts";
import { readNumber } from "#ui/forms/values.ts";
import { attempt, Refusal } from "#host/notices.ts";
import { readTargets } from "#ui/party.ts";
import { suggestedTargets, targetPicker, type TargetPicker } from "#features/powers/area.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { priceText } from "#age/attack/strike-view.ts";
import {
  blockPlayer,
  ownedItem,
  planned,
  postStrike,
  rollOptions,
  targetOdds,
  contextsOf,
  type StrikeOptions,
} from "#age/attack/strike.ts";
import {
  knownDistance,
  readTargetChoices,
  sight,
  targetChoicesIn,
  targetingFields,
  type TargetChoices,
} from "#age/attack/targets.ts";
import { partsText } from "#age/data/formula.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import { SpellModel } from "#age/data/spell.ts";
import { itemsOfType } from "#age/character/rules/items.ts";
import { castingTest, spellEffect, type SpellEffect } from "./rules/spell.ts";
import { favouriteStunts } from "#age/stunts/offers.ts";
import type { Choices } from "#age/test/arguments.ts";
import type { OwnChoices, TestOptions } from "#age/test/options.ts";
import { performWith } from "#age/test/roll.ts";
import { oddsRows, previewTest } from "#age/test/view.ts";
import { spellCard } from "./card.ts";
import * as rules from "./rules/cast.ts";
import { gainPerMana } from "./rules/printed.ts";

interface SpellChoices extends TargetChoices {
  /** The PM chosen, before armour. */
  cost: number;
}

export type CastOptions = StrikeOptions & Partial<SpellChoices>;

const readSpellChoices = (spell: SpellModel, given: Partial<SpellChoices>): SpellChoices => ({
  cost: readNumber(given.cost ?? spell.cost, t("Age.Spell.Cost"), spell.cost, spell.costLimit),
  // A spell that does nothing to targets ignores those left over on the map.
  ...readTargetChoices({ ...(!spell.isAimed && { targets: [] }), ...given }),
});

/** What the rules take, as things stand. */
const forRules = (
  actor: Actor,
  spell: SpellModel,
  chosen: Choices & SpellChoices,
): Parameters<typeof rules.planCasting> => [
  ageSnapshot(actor, ...chosen.targets),
  actor.uuid,
  { ...chosen, spell: spell.parent.id ?? "", targets: sight(actor, chosen.targets) },
];

/** What a spell comes to in its owner's hands. */
export function effectOf(actor: Actor, { parent }: SpellModel): SpellEffect {
  const caster = ageCharacter(actor);
  const item = itemsOfType(caster, "age-spell").find(({ id }) => id === parent.id);
  if (!item) throw new Refusal("Notice.Outdated");
  return spellEffect(caster, item);
}

const ownChoices = (
  actor: Actor,
  spell: SpellModel,
  initial: SpellChoices,
  aim: TargetPicker | null,
): OwnChoices<SpellChoices> => ({
  initial,
  check: (given) => readSpellChoices(spell, given),
  fields(chosen) {
    const formula = gainPerMana(spell);
    const hint = formula && t("Age.Spell.PerMana", { formula });
    return [
      ...(aim?.fields ?? []),
      ...(spell.costLimit > spell.cost
        ? [numberField("cost", "Age.Spell.Cost", chosen.cost, spell.cost, spell.costLimit, { hint })]
        : []),
      ...targetingFields(actor, chosen, spell.range ? `${spell.range} m` : "", spell.againstDefense),
    ];
  },
  onInput(name, values) {
    aim?.onInput(name, values);
    if (name === "targets") values.set("distance", knownDistance(actor, readTargets("age", values.list("targets"))));
  },
  read: (values) => ({ ...targetChoicesIn(values), cost: values.optional("cost") ?? spell.cost }),
  contexts: (chosen) =>
    contextsOf(actor, planned(rules.planCasting, forRules(actor, spell, chosen)).plan, chosen.targets),
  verify: (chosen) => blockPlayer(planned(rules.planCasting, forRules(actor, spell, chosen)).objections),
  preview(chosen) {
    const { plan } = planned(rules.planCasting, forRules(actor, spell, chosen));
    const mana = poolOf(ageCharacter(actor), "mana").value;
    const label = t(plan.spell.healing ? "Age.SpellEffect.healing" : "Age.SpellEffect.damage");
    const amount = plan.parts.length > 0 && `${label} ${partsText(plan.parts)}`;
    const missing = rules.priceOf(plan) > mana && t("Age.Spell.Missing", { mana });
    const unaimed = spell.isAimed && !plan.targets.length && t("Power.NoTarget");
    return previewTest(plan.setup, {
      odds: [...oddsRows(plan.setup), ...targetOdds(plan)],
      note: [priceText(plan.spell.price), missing, amount, unaimed].filter(Boolean).join(" · "),
    });
  },
});

async function performCasting(actor: Actor, given: unknown, options: CastOptions): Promise<ChatMessage | null> {
  const spell = ownedItem(actor, given, SpellModel, "Age.Spell.NoSpell");
  const item = spell.parent;
  const { on, area } = planned(effectOf, [actor, spell]);
  const suggests = area !== undefined && options.targets === undefined;
  const initial = readSpellChoices(spell, suggests ? { ...options, targets: suggestedTargets(actor, area) } : options);
  const test: TestOptions<SpellChoices> = {
    ...castingTest(spell),
    ...rollOptions(options, !spell.isAimed || (!suggests && (initial.targets.length > 0 || initial.defense !== null))),
    title: item.name,
    fixed: ["attribute", "helpers", isNarrator() ? "hidden" : "target"],
    own: ownChoices(actor, spell, initial, on === "self" ? null : targetPicker(actor, area, initial.targets)),
  };
  const stunts = await favouriteStunts(actor);
  const played = await performWith(actor, test, {
    hook: "age.preCast",
    item,
    procedure(chosen) {
      const [snapshot, who, choices] = forRules(actor, spell, chosen);
      return begin(rules.CAST, snapshot, who, { ...choices, stunts });
    },
  });
  return played && postStrike({ kind: spellCard, actor, item }, played);
}

/** `game.facanha.age.cast`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const cast = (actor: Actor, item: unknown, options?: CastOptions): Promise<ChatMessage | null> =>
  attempt(() => performCasting(actor, item, options ?? {}));
