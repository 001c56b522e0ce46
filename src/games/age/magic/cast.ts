/** What a caster chooses at the table, and what the dialog shows of it. */
import type { Place } from "#engine/powers/area.ts";
import { poolOf } from "#engine/character.ts";
import { present } from "#engine/procedure.ts";
import { attempt, Refusal } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { numberChoice, type ChoiceList } from "#ui/actions/choices.ts";
import { refusing, type ActionForm, type Preview } from "#ui/actions/form.ts";
import { oneLine } from "#ui/cards/lines.ts";
import { placeChoice, placeObjections, suggestedTargets, targetsChoice } from "#features/powers/area.ts";
import { amountLabel, priceText } from "#age/attack/report.ts";
import type { Strike } from "#age/attack/rules/strike.ts";
import {
  isAimed,
  ownedItem,
  postStrike,
  strikeTest,
  targetChances,
  type StrikeChosen,
  type StrikeOptions,
} from "#age/attack/strike.ts";
import { aimChoices, sight } from "#age/attack/targets.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { itemsOfType } from "#age/character/rules/items.ts";
import { partsText } from "#age/data/formula.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import { SpellModel } from "#age/data/spell.ts";
import { favouriteStunts } from "#age/stunts/offers.ts";
import type { NamedStunt } from "#age/stunts/rules/buy.ts";
import type { AskedTest } from "#age/test/form.ts";
import { testChances, testPreview } from "#age/test/view.ts";
import { spellCard } from "./card.ts";
import { CAST, planCasting, priceOf, type CastChoices, type CastPlan } from "./rules/cast.ts";
import { gainPerMana } from "./rules/printed.ts";
import { castingTest, spellEffect, type SpellEffect } from "./rules/spell.ts";

interface Chosen extends StrikeChosen {
  /** The PM chosen, before armour. */
  cost: number;
  place: Place | null;
}

export type CastOptions = StrikeOptions & Partial<Chosen>;

/** What a spell comes to in its owner's hands. */
export function effectOf(actor: Actor, { parent }: SpellModel): SpellEffect {
  const caster = ageCharacter(actor);
  const item = itemsOfType(caster, "age-spell").find(({ id }) => id === parent.id);
  if (!item) throw new Refusal("Notice.Outdated");
  return spellEffect(caster, item);
}

function preview(snapshot: AgeSnapshot, who: string, plan: CastPlan, aimed: boolean): Preview {
  const mana = poolOf(present(snapshot, who), "mana").value;
  // What else the spell does changes no verdict, and its dice would only be more to go through.
  const { odds, notes } = targetChances(CAST, snapshot, who, { ...plan, rest: undefined });
  const summary = oneLine(
    priceText(plan.spell.price),
    priceOf(plan) > mana && t("Age.Spell.Missing", { mana }),
    plan.parts.length > 0 && `${amountLabel(plan)} ${partsText(plan.parts)}`,
  );
  return testPreview(plan.setup, {
    odds: [...testChances(plan.setup), ...odds],
    notes: [
      oneLine(summary, notes, aimed && !plan.targets.length && !(plan.whole && plan.place) && t("Power.NoTarget")),
    ],
  });
}

type CastForm = ActionForm<Chosen, CastChoices, CastPlan, Strike, AgeSnapshot> & { item: Item };

/** `stunts` are those that a standing order buys. */
function castForm(actor: Actor, spell: SpellModel, { on, area }: SpellEffect, stunts: NamedStunt[]): CastForm {
  const item = spell.parent;
  const asked: AskedTest = {
    ...castingTest(spell),
    fixed: ["attribute", "helpers", isNarrator() ? "hidden" : "target"],
  };
  const forRules = ({ mode: _mode, ...chosen }: Chosen): [AgeSnapshot, CastChoices] => [
    ageSnapshot(actor, ...chosen.targets),
    { ...chosen, spell: item.id ?? "", targets: sight(actor, chosen.targets), stunts },
  ];
  function choices(wanted: Partial<Chosen>): ChoiceList<Chosen> {
    const test = strikeTest<Chosen>(actor, asked, (chosen) => {
      const [snapshot, now] = forRules(chosen);
      return planCasting(snapshot, actor.uuid, now).plan;
    });
    const { check, control } = targetsChoice(actor, "age", { area, self: true });
    const { cost, costLimit } = spell;
    const formula = gainPerMana(spell);
    const hint = formula && t("Age.Spell.PerMana", { formula });
    return {
      place: placeChoice(actor, area, wanted.targets),
      targets: {
        // A spell that does nothing to targets ignores those left over on the map.
        check: (given) => check(given === undefined && !spell.isAimed ? [] : given),
        control: on === "self" ? undefined : control,
      },
      cost: numberChoice("Age.Spell.Cost", cost, [cost, costLimit], { hint, offered: costLimit > cost }),
      ...aimChoices(actor, spell.range ? `${spell.range} m` : "", spell.againstDefense),
      ...test,
    };
  }
  return {
    rules: CAST,
    actor,
    item,
    hook: "age.preCast",
    title: item.name,
    button: t("Dialog.Roll"),
    width: 460,
    choices,
    forRules,
    objections: ({ place }) => placeObjections(actor, area, place, spell.range),
    preview: (plan, _odds, snapshot) => preview(snapshot, actor.uuid, plan, spell.isAimed),
  };
}

async function performCasting(actor: Actor, item: unknown, given: CastOptions): Promise<ChatMessage | null> {
  const spell = ownedItem(actor, item, SpellModel, "Age.Spell.NoSpell");
  const effect = refusing(() => effectOf(actor, spell));
  const suggests = effect.area !== undefined && given.targets === undefined;
  const options = suggests ? { ...given, targets: suggestedTargets(actor, effect.area) } : given;
  // Aimed at nobody, it opens its dialog, which warns before any PM are taken. An area's list is only a suggestion.
  const unaimed = spell.isAimed && !isAimed(options);
  const usual = spell.isAimed && suggests ? undefined : false;
  const form = castForm(actor, spell, effect, await favouriteStunts(actor));
  return postStrike(spellCard, form, { ...options, configure: given.configure ?? (unaimed || usual) }, effect.area);
}

/** `game.facanha.age.cast`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const cast = (actor: Actor, item: unknown, options?: CastOptions): Promise<ChatMessage | null> =>
  attempt(() => performCasting(actor, item, options ?? {}));
