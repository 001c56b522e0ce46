/** A rule that is a button: whom it is used on, what stands against it, and its price. */
import type { Game } from "#engine/game.ts";
import { present, Impossible, object, type Procedure } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Phrase } from "#engine/text.ts";
import { rulesOf, ruleContext, conditionsHold } from "./held.ts";
import { pickedRules } from "./offers.ts";
import { payingContext, priceOf } from "./price.ts";
import type { Rule } from "./rule.ts";
import { unmetConditions } from "./unmet.ts";
import { beginUse, keeping, type Use } from "./use.ts";
import type { Context, Price, Vocabulary, RuleContext } from "./vocabulary.ts";

export interface PowerChoice {
  who: string;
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

/** A power as it would be used, for its dialog and for its procedure. */
export function planPower(
  game: Game,
  snapshot: Snapshot,
  choice: PowerChoice,
): { context: RuleContext; targets: readonly string[] } {
  const { vocabulary } = game;
  const self = present(snapshot, choice.who);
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
  const fitting = chosen.filter((who) => conditionsHold(on([who])));
  const targets = fitting.length ? fitting : chosen;
  return { context: on(targets), targets };
}

/** Its own price, and that of the rules that are picked for paying it. */
export const powerPrice = (context: RuleContext): Price =>
  priceOf(context.vocabulary, context, [context, ...pickedRules(context.vocabulary, payingContext(context))]);

/** What the rules have against a power as it is planned. */
export function objectionsTo(game: Game, context: RuleContext, price = powerPrice(context)): Phrase[] {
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

/** Uses a power: pays for it under the key "cost", and rolls its amounts. `landings` then gives what it does. */
export function* usePower(game: Game, snapshot: Snapshot, choice: PowerChoice): Procedure<Use> {
  const { context, targets } = planPower(game, snapshot, choice);
  const { self } = context;
  const price = powerPrice(context);
  yield* object(...objectionsTo(game, context, price));
  const { grammar } = game.vocabulary;
  const fizzled = grammar.fizzles && (yield* grammar.fizzles(context));
  const use = { ...(yield* beginUse(context, fizzled ? [] : targets)), mana: price.mana, ...(fizzled && { fizzled }) };
  const changes = [...price.changes, ...keeping(context, use)];
  return {
    outcome: use,
    changes: changes.length ? [{ who: self.id, key: "cost", changes, cost: true }] : [],
    tallies: price.tallies,
  };
}
