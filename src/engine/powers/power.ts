/** A rule that is a button, as an action: whom it is used on, what stands against it, its price and its resistance. */
import type { Action, Step } from "#engine/action/action.ts";
import type { Game } from "#engine/game.ts";
import { present, Impossible, object } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Phrase } from "#engine/text.ts";
import { rulesOf, ruleContext, conditionsHold } from "./held.ts";
import { pickedRules } from "./offers.ts";
import { payingContext, priceOf } from "./price.ts";
import type { Rule } from "./rule.ts";
import { unmetConditions } from "./unmet.ts";
import { beginUse, keeping, landingsAt, mustResist, resist, targetKey, type Use } from "./use.ts";
import type { Context, Price, Vocabulary, RuleContext } from "./vocabulary.ts";

export interface PowerChoice {
  /** The rule's key. */
  power: string;
  /** The PM chosen, where the rule has a range. */
  spent?: number;
  targets?: readonly string[];
  facts?: Context["facts"];
  /** Others who stand close enough to bear on it. */
  near?: readonly string[];
  /** The switches that are ticked for this use. */
  picks?: Context["picks"];
}

/** Whether a power is used on others, who must be chosen. */
export const hasTargets = (vocabulary: Vocabulary, { to }: Rule): boolean =>
  to !== null && vocabulary.of("to", to).who !== "self";

/** A power as it would be used, and those of the chosen targets that it reaches. */
export function planPower(
  game: Game,
  snapshot: Snapshot,
  who: string,
  choice: PowerChoice,
): { context: RuleContext; targets: readonly string[] } {
  const { vocabulary } = game;
  const self = present(snapshot, who);
  const held = rulesOf(vocabulary, self).find(({ key, rule }) => key === choice.power && rule.when.type === "use");
  if (!held) throw new Impossible("Rule.Refused.gone");
  const facts = { itemType: held.holder.type, ...(choice.near?.length && { near: [...choice.near] }), ...choice.facts };
  const picks = { ...choice.picks, [held.key]: choice.spent ?? true };
  const on = ([first = "", ...rest]: readonly string[]): RuleContext => {
    const other = snapshot.characters.get(first);
    const context = { snapshot, self, other, moment: "use", item: held.holder.id, facts, picks };
    return ruleContext(vocabulary, context, held, 1 + rest.length);
  };
  if (!hasTargets(vocabulary, held.rule)) return { context: on([]), targets: [self.id] };
  // A power against the undead passes over the living in its area.
  const own = held.rule.to && vocabulary.of("to", held.rule.to).withSelf ? [self.id] : [];
  const chosen = [...new Set([...own, ...(choice.targets ?? [])])];
  const fitting = chosen.filter((one) => conditionsHold(on([one])));
  const targets = fitting.length ? fitting : chosen;
  return { context: on(targets), targets };
}

/** Its own price, and that of the rules that are picked for paying it. */
export const powerPrice = (context: RuleContext): Price =>
  priceOf(context.vocabulary, context, [context, ...pickedRules(context.vocabulary, payingContext(context))]);

/** What the rules have against a power as it is planned. */
function objectionsTo(game: Game, context: RuleContext, price: Price): Phrase[] {
  const { self } = context;
  const reasons: (Phrase | false)[] = [
    !game.canAct(self) && { key: "Rule.Refused.down", about: self.id },
    unmetConditions(context),
  ];
  return [
    ...reasons.filter((reason) => reason !== false),
    ...(game.vocabulary.grammar.objections?.(context) ?? []),
    ...price.objections,
  ];
}

export interface PowerPlan {
  choice: PowerChoice;
  context: RuleContext;
  targets: readonly string[];
  mana: number;
  /** That its conditions do not hold. A target's kind may be a secret, so this is said only as the power is used. */
  unmet?: Phrase;
}

/** A power that was used. Its price is worked out again from the choice. */
export interface PowerRecord {
  use: Use;
  asked: { choice: PowerChoice };
}

/** A target's test. The power lands on that target with it. */
export const resistanceStep = (vocabulary: Vocabulary): Step<PowerRecord> => ({
  waits: ({ use }) => use.targets.flatMap((target, at) => (mustResist(use, target) ? { at, who: target.who } : [])),
  options: () => [{ id: "resist" }],
  *take(snapshot, _origin, record, at) {
    const use = yield* resist(vocabulary, snapshot, record.use, at);
    return { outcome: { ...record, use }, changes: landingsAt(vocabulary, snapshot, use, at) };
  },
});

/** The use of any of a game's powers that has no procedure of its own. */
export const powerAction = (game: Game): Action<PowerChoice, PowerPlan, PowerRecord> => ({
  plan(snapshot, who, choice) {
    const { context, targets } = planPower(game, snapshot, who, choice);
    const price = powerPrice(context);
    const all = objectionsTo(game, context, price);
    const unmet = all.find(({ key }) => key === "Rule.Refused.conditions");
    const plan = { choice, context, targets, mana: price.mana, unmet };
    return { plan, objections: all.filter((one) => one !== unmet) };
  },
  *roll(_snapshot, _who, { choice, context, targets, mana, unmet }) {
    yield* object(unmet);
    const { grammar } = game.vocabulary;
    const fizzled = grammar.fizzles && (yield* grammar.fizzles(context));
    const use = yield* beginUse(context, fizzled ? [] : targets);
    return { use: { ...use, mana, ...(fizzled && { fizzled }) }, asked: { choice } };
  },
  price(snapshot, { who }, { use, asked }) {
    const { context } = planPower(game, snapshot, who, asked.choice);
    const { changes: own, tallies } = powerPrice(context);
    const changes = [...own, ...keeping(context, use)];
    return { changes: changes.length ? [{ who, key: "cost", changes, cost: true }] : [], tallies };
  },
  steps: { resist: resistanceStep(game.vocabulary) },
  targets: ({ use }) => use.targets.map(({ who }) => who),
  keyOf: targetKey,
  lands: (snapshot, _origin, { use }, rows) => rows.flatMap((at) => landingsAt(game.vocabulary, snapshot, use, at)),
  narrow: (plan, at) => ({ ...plan, targets: plan.targets.slice(at, at + 1) }),
  succeeds: ({ use }, at) => at < use.targets.length && !use.targets[at]?.resistance?.resisted,
});
