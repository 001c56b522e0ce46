/** What there is to choose as a power is used, and what the dialog shows of it. */
import type { Odds } from "#engine/action/odds.ts";
import { areaOf, growsWithMana, leavesZone, type Area, type Place } from "#engine/powers/area.ts";
import { factHolds, switchKey } from "#engine/powers/held.ts";
import { hasTargets, type PowerChoice } from "#engine/powers/power.ts";
import { powerAction, type PowerPlan, type PowerRecord } from "#engine/action/power.ts";
import { payingContext } from "#engine/powers/price.ts";
import type { Picks, RuleContext } from "#engine/powers/vocabulary.ts";
import { present } from "#engine/procedure.ts";
import { POOL_MAX } from "#host/data/fields.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { actorAt } from "#host/foundry/documents.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { say } from "#host/phrases.ts";
import type { RulesetId } from "#host/ruleset.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { isNarrator, seesNumbers } from "#host/viewer.ts";
import { fixedChoice, modeChoice, numberChoice, type Control } from "#ui/actions/choices.ts";
import { planOf, type ActionForm, type Preview } from "#ui/actions/form.ts";
import type { Field } from "#ui/forms/field.ts";
import { chanceRow, type Chance } from "#ui/rolls/views.ts";
import { placeChoice, placeObjections, targetsChoice } from "./area.ts";
import { gameOf, type Power } from "./held.ts";
import { picker, readPicks } from "./picks.ts";
import { capitalized, sentenceOf } from "./sentence.ts";

export interface Chosen {
  place: Place | null;
  targets: Actor[];
  picks: Picks;
  /** The PM chosen, where the power has a range. */
  spent: number;
  mode: Mode;
}

type PowerForm = ActionForm<Chosen, PowerChoice, PowerPlan, PowerRecord>;

/** Whether the power waits on a switch that is not as it needs. */
export function needsSwitch(form: PowerForm, chosen: Chosen): boolean {
  const { context } = planOf(form, chosen).plan;
  return context.held.rule.if.some((word) => word.type === "switch" && !factHolds(context, word));
}

/** A tick for each of the power's own switches and, if it costs PM, for each rule that bears on paying. */
function picksControl(context: RuleContext, picks: Picks, costsMana: boolean): Control {
  const { vocabulary, held, self } = context;
  const paying = costsMana ? picker(vocabulary, payingContext(context)) : undefined;
  const switches = held.rule.if.flatMap((word, index) => {
    if (word.type !== "switch") return [];
    const key = switchKey(held, word);
    const value = Boolean(picks[key] ?? self.system.switches.includes(key));
    const label = capitalized(String(word.label));
    return { key, field: { kind: "check", wide: true, name: `own${index}`, label, value } satisfies Field };
  });
  return {
    fields: [...switches.map(({ field }) => field), ...(paying?.fields ?? [])],
    read: (values) => ({
      ...picks,
      ...paying?.read(values),
      ...Object.fromEntries(switches.map(({ key, field }) => [key, values.flag(field.name)])),
    }),
  };
}

/** The chance that it takes hold, for each target whose numbers this viewer may know. */
function chancesOf({ context, targets, unmet }: PowerPlan, odds: (at: number) => Odds): Chance[] {
  if (!context.held.rule.resisted || unmet) return [];
  return targets.flatMap((who, at) => {
    const actor = actorAt(who);
    if (!actor || !seesNumbers(who)) return [];
    return chanceRow(t("Power.TakesHold", { name: nameOf(subjectOf(actor)) }), odds(at).chance);
  });
}

function previewOf(plan: PowerPlan, odds: (at: number) => Odds): Preview {
  const { context, choice, mana, unmet } = plan;
  const ticked = choice.targets?.length ?? 0;
  // A zone may be laid where nobody stands yet.
  const isLaid = Boolean(choice.place) && leavesZone(context.vocabulary, context.held.rule);
  const unaimed = hasTargets(context.vocabulary, context.held.rule) && !ticked && !isLaid;
  return {
    formula: mana ? t("Power.Costs", { mana }) : undefined,
    odds: chancesOf(plan, odds),
    notes: [isNarrator() && unmet && say(unmet), unaimed && t("Power.NoTarget")],
  };
}

/** `near` are others who stand close enough to bear on it. */
export function powerForm(actor: Actor, { key, name, held, range }: Power, near: string[]): PowerForm {
  const game = gameOf(actor);
  const { vocabulary } = game;
  const [least, most] = [range[0], Math.min(range[1], POOL_MAX)];
  const areaFor = (spent = least): Area | undefined => areaOf(vocabulary, held.rule, spent);
  const aim = { area: areaFor(), self: true };
  const form: PowerForm = {
    rules: powerAction(game),
    actor,
    item: actor.items.get(held.holder.id),
    title: name,
    text: sentenceOf(vocabulary, held.rule),
    button: t("Power.Use"),
    choices: (given) => ({
      place: placeChoice(actor, aim.area, given.targets, growsWithMana(held.rule) ? areaFor : undefined),
      // The cast: a game's id is its ruleset's.
      targets: hasTargets(vocabulary, held.rule) ? targetsChoice(actor, game.id as RulesetId, aim) : fixedChoice([]),
      picks: {
        check: (given) => readPicks(vocabulary, present(snapshotOf(game, [actor]), actor.uuid), given),
        control: (_name, picks, chosen) => picksControl(planOf(form, chosen).plan.context, picks, most > 0),
      },
      spent: numberChoice("Power.Spent", least, [least, most], { offered: least < most }),
      mode: modeChoice(),
    }),
    forRules({ targets: actors, spent, picks, place }) {
      const targets = actors.map(({ uuid }) => uuid);
      const strangers = targets.filter((who) => !seesNumbers(who));
      const choice = { power: key, spent, picks, near, place, targets, strangers };
      return [snapshotOf(game, [actor, ...actors, ...near]), choice];
    },
    objections: ({ place, spent }) => placeObjections(actor, areaFor(spent), place),
    preview: previewOf,
  };
  return form;
}
