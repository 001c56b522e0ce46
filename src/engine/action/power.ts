/** The use of a power: what stands against it, its dice, its price, each target's resistance, and what lands. */
import type { Action, Step } from "./action.ts";
import type { Game } from "#engine/game.ts";
import { endedBySpell } from "#engine/lasting.ts";
import { object } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";
import { leavesZone } from "#engine/powers/area.ts";
import { contestTallies, hasParriedAll } from "#engine/powers/contest.ts";
import { zoneTallies } from "#engine/powers/zone.ts";
import { unmetConditions } from "#engine/powers/unmet.ts";
import { isImmuneToAll, landingsAt, mustResist, targetKey } from "#engine/powers/landing.ts";
import { beginUse, keeping, resist, withZone, type Use } from "#engine/powers/use.ts";
import type { Price, Vocabulary, RuleContext } from "#engine/powers/vocabulary.ts";
import { planPower, powerPrice, type PowerChoice } from "#engine/powers/power.ts";

/** What a zone asks of its targets is asked of each as they meet it, and a stranger is found out by paying. */
function withOwnConditions(context: RuleContext): RuleContext {
  const { vocabulary, held } = context;
  const own = held.rule.if.filter((word) => !vocabulary.of("if", word).aboutOther);
  return { ...context, held: { ...held, rule: { ...held.rule, if: own } } };
}

/** What the rules have against a power as it is planned. */
function objectionsTo(game: Game, context: RuleContext, price: Price, isAllWasted: boolean): Phrase[] {
  const { self } = context;
  const reasons: (Phrase | false)[] = [
    !game.canAct(self) && { key: "Rule.Refused.down", about: self.id },
    unmetConditions(
      isAllWasted || leavesZone(game.vocabulary, context.held.rule) ? withOwnConditions(context) : context,
    ),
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
  wasted: readonly string[];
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
    const { context, targets, wasted } = planPower(game, snapshot, who, choice);
    const price = powerPrice(context);
    const all = objectionsTo(game, context, price, wasted.length > 0 && !targets.length);
    const unmet = all.find(({ key }) => key === "Rule.Refused.conditions");
    const plan = { choice, context, targets, wasted, mana: price.mana, unmet };
    return { plan, objections: all.filter((one) => one !== unmet) };
  },
  *roll(_snapshot, _who, { choice, context, targets, wasted, mana, unmet }) {
    yield* object(unmet);
    const { grammar } = game.vocabulary;
    const fizzled = grammar.fizzles && (yield* grammar.fizzles(context));
    const use = yield* beginUse(context, fizzled ? [] : targets);
    for (const about of wasted) use.failures = [...(use.failures ?? []), { key: "Rule.Fails.unfit", about }];
    return { use: withZone(context, { ...use, mana, ...(fizzled && { fizzled }) }, choice.place), asked: { choice } };
  },
  price(snapshot, { who }, { use, asked }) {
    const { context } = planPower(game, snapshot, who, asked.choice);
    const { changes: own, tallies } = powerPrice(context);
    const changes = [...own, ...(use.spell === undefined ? [] : endedBySpell(context.self)), ...keeping(context, use)];
    const paid = changes.length ? [{ who, key: "cost", changes, cost: true }] : [];
    return { changes: paid, tallies: [...tallies, ...zoneTallies(snapshot, use), ...contestTallies(use.targets)] };
  },
  steps: { resist: resistanceStep(game.vocabulary) },
  targets: ({ use }) => use.targets.map(({ who }) => who),
  keyOf: targetKey,
  lands: (snapshot, _origin, { use }, rows) => rows.flatMap((at) => landingsAt(game.vocabulary, snapshot, use, at)),
  narrow: (plan, at) => ({ ...plan, targets: plan.targets.slice(at, at + 1) }),
  succeeds({ use }, at, snapshot) {
    const row = use.targets[at];
    const target = row && snapshot?.characters.get(row.who);
    if (!row || row.resistance?.resisted || hasParriedAll(row)) return false;
    if (use.turnedBack && row.who === use.user) return false;
    return !target || !isImmuneToAll(game.vocabulary, target, use);
  },
});
