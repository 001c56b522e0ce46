/** A rule that is a button: whom it is used on, and its price. */
import type { Game } from "#engine/game.ts";
import { present, Impossible } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { leavesZone, type Place } from "./area.ts";
import { rulesOf, ruleContext, conditionsHold, factHolds } from "./held.ts";
import { pickedRules } from "./offers.ts";
import { joinPrices, payingContext, priceOf } from "./price.ts";
import type { Rule } from "./rule.ts";
import type { Context, Price, Vocabulary, RuleContext } from "./vocabulary.ts";

export interface PowerChoice {
  /** The rule's key. */
  power: string;
  /** The PM chosen, where the rule has a range. */
  spent?: number;
  targets?: readonly string[];
  /** The targets whose numbers its user may not know. Refusing one that does not fit would tell them for nothing. */
  strangers?: readonly string[];
  facts?: Context["facts"];
  /** Others who stand close enough to bear on it. */
  near?: readonly string[];
  /** The switches that are ticked for this use. */
  picks?: Context["picks"];
  /** Where its area lies. */
  place?: Place | null;
}

/** Whether a power is used on others, who must be chosen. */
export const hasTargets = (vocabulary: Vocabulary, { to }: Rule): boolean =>
  to !== null && vocabulary.of("to", to).who !== "self";

/** A power as it would be used, those of the chosen targets that it reaches, and the strangers on whom it is wasted. */
export function planPower(
  game: Game,
  snapshot: Snapshot,
  who: string,
  choice: PowerChoice,
): { context: RuleContext; targets: readonly string[]; wasted: readonly string[] } {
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
  if (!hasTargets(vocabulary, held.rule)) return { context: on([]), targets: [self.id], wasted: [] };
  // A power against the undead passes over the living in its area.
  const own = held.rule.to && vocabulary.of("to", held.rule.to).withSelf ? [self.id] : [];
  const ticked = [...new Set([...own, ...(choice.targets ?? [])])];
  // A zone may be laid for those who are yet to come.
  const isZone = leavesZone(vocabulary, held.rule);
  const asked = isZone ? [] : held.rule.if.filter((word) => vocabulary.of("if", word).aboutOther);
  const wasted = ticked.filter(
    (one) => choice.strangers?.includes(one) && asked.some((word) => !factHolds(on([one]), word)),
  );
  const chosen = ticked.filter((one) => !wasted.includes(one));
  const fitting = chosen.filter((one) => conditionsHold(on([one])));
  const targets = fitting.length || isZone ? fitting : chosen;
  return { context: on([...targets, ...wasted]), targets, wasted };
}

/** Its own price, and that of the rules that are picked for paying it. */
export const powerPrice = (context: RuleContext): Price =>
  joinPrices([
    priceOf(context.vocabulary, context, [context, ...pickedRules(context.vocabulary, payingContext(context))]),
    context.vocabulary.grammar.priceOfUse?.(context) ?? {},
  ]);
