import { poolOf } from "../../core/engine/character.ts";
import { numberField } from "../../core/forms/field.ts";
import { readNumber } from "../../core/forms/values.ts";
import { attempt } from "../../core/notices.ts";
import { readTargets, targetChoice } from "../../core/party.ts";
import { t } from "../../core/text.ts";
import { isNarrator } from "../../core/viewer.ts";
import { priceText } from "../attack/strike-view.ts";
import {
  blockPlayer,
  ownedItem,
  planned,
  postStrike,
  rollOptions,
  targetOdds,
  type StrikeOptions,
} from "../attack/strike.ts";
import {
  knownDistance,
  readTargetChoices,
  sight,
  targetChoicesIn,
  targetingFields,
  type TargetChoices,
} from "../attack/targets.ts";
import { checkedParts, partsText } from "../data/formula.ts";
import { ageCharacter, ageSnapshot } from "../data/snapshot.ts";
import { SpellModel } from "../data/spell.ts";
import * as rules from "../rules/casting.ts";
import { castingTest, spellParts } from "../rules/spell.ts";
import type { Choices } from "../test/arguments.ts";
import type { OwnChoices, TestOptions } from "../test/options.ts";
import { performWith } from "../test/roll.ts";
import { oddsRows, previewTest } from "../test/view.ts";
import { spellCard } from "./card.ts";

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

const ownChoices = (actor: Actor, spell: SpellModel, initial: SpellChoices): OwnChoices<SpellChoices> => ({
  initial,
  check: (given) => readSpellChoices(spell, given),
  fields(chosen) {
    const hint = spell.perMana && t("Age.Spell.PerMana", { formula: spell.perMana });
    return [
      targetChoice(actor, chosen.targets, { self: true }),
      ...(spell.costLimit > spell.cost
        ? [numberField("cost", "Age.Spell.Cost", chosen.cost, spell.cost, spell.costLimit, { hint })]
        : []),
      ...targetingFields(actor, chosen, spell.range ? `${spell.range} m` : "", spell.againstDefense),
    ];
  },
  onInput(name, values) {
    if (name === "targets") values.set("distance", knownDistance(actor, readTargets("age", values.list("targets"))));
  },
  read: (values) => ({ ...targetChoicesIn(values), cost: values.optional("cost") ?? spell.cost }),
  verify: (chosen) => blockPlayer(planned(rules.planCasting, forRules(actor, spell, chosen)).objections),
  preview(chosen) {
    const { plan } = planned(rules.planCasting, forRules(actor, spell, chosen));
    const mana = poolOf(ageCharacter(actor), "mana").value;
    const amount = plan.parts.length > 0 && `${t(`Age.SpellEffect.${spell.effect}`)} ${partsText(plan.parts)}`;
    const missing = rules.priceOf(plan) > mana && t("Age.Spell.Missing", { mana });
    return previewTest(plan.setup, {
      odds: [...oddsRows(plan.setup), ...targetOdds(plan)],
      note: [priceText(plan.spell.price), missing, amount].filter(Boolean).join(" · "),
    });
  },
});

async function performCasting(actor: Actor, given: unknown, options: CastOptions): Promise<ChatMessage | null> {
  const spell = ownedItem(actor, given, SpellModel, "Age.Spell.NoSpell");
  const item = spell.parent;
  const initial = readSpellChoices(spell, options);
  checkedParts(() => spellParts(spell, 0));
  const test: TestOptions<SpellChoices> = {
    ...castingTest(spell),
    ...rollOptions(options, !spell.isAimed || initial.targets.length > 0 || initial.defense !== null),
    title: item.name,
    fixed: ["attribute", "helpers", isNarrator() ? "hidden" : "target"],
    own: ownChoices(actor, spell, initial),
  };
  const played = await performWith(actor, test, {
    hook: "age.preCast",
    item,
    procedure(chosen) {
      const [snapshot, who, choices] = forRules(actor, spell, chosen);
      // Its card pays for it, and names the casting.
      return rules.cast(snapshot, { who, key: "" }, choices);
    },
  });
  return played && postStrike({ kind: spellCard, actor, item }, played);
}

/** `game.facanha.age.cast`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const cast = (actor: Actor, item: unknown, options?: CastOptions): Promise<ChatMessage | null> =>
  attempt(() => performCasting(actor, item, options ?? {}));
