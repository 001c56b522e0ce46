/** Rules that something sets off. Both hosts ask here after every write, and apply the answer with that as its cause. */
import { dueIn, type Due } from "./due.ts";
import { moved, type Change } from "#engine/change.ts";
import type { Character } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import { Plan } from "#engine/plan.ts";
import type { Write } from "#engine/play.ts";
import {
  Impossible,
  choose,
  object,
  present,
  type Application,
  type Asking,
  type Procedure,
  type Result,
} from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { chainAfter, chainIn, linkOf, type Chain } from "./chain.ts";
import { contestTallies } from "./contest.ts";
import { escapeTestOf, mayEscape, tryEscape } from "./escape.ts";
import { conditionsHold, isOptional, rangeOf, ruleContext, rulesOf } from "./held.ts";
import { joined, sideBySide, withPoolsMoved } from "./many-turns.ts";
import { orderFor } from "./offers.ts";
import { priceOf } from "./price.ts";
import { mostPayable } from "./reactions.ts";
import { labelOf } from "./rule.ts";
import { unhealedOf } from "./unhealed.ts";
import { unmetConditions } from "./unmet.ts";
import { upkeepOf, type KeptUp } from "./upkeep.ts";
import { landing, returning } from "./landing.ts";
import { beginUse, keeping, resist, type Use } from "./use.ts";
import type { RuleContext, Context } from "./vocabulary.ts";
import { playZone, zonesMet } from "./zone.ts";

function targetOf({ vocabulary, held: { rule }, self, other }: RuleContext): string | undefined {
  return (rule.to && vocabulary.of("to", rule.to).who === "other" ? other : self)?.id;
}

/** A rule with a price goes off if it can be paid, unless its holder has said never. */
function goesOff(game: Game, context: RuleContext): boolean {
  const { vocabulary, self, held } = context;
  if (!targetOf(context) || !conditionsHold(context)) return false;
  if (escapeTestOf(context)) return mayEscape(context);
  // An effect strikes by itself, but a character must be in a state to.
  const strikes = held.holder.type !== "" && held.rule.do.some((word) => vocabulary.of("do", word).contest);
  if (strikes && !game.canAct(self)) return false;
  if (!isOptional(context)) return true;
  if (orderFor(self, held.key) === "never" || (held.rule.cost.length > 0 && !game.canAct(self))) return false;
  return !priceOf(vocabulary, context, [context]).objections.length;
}

/** A rule that was set off, and whose holder wants to be asked first. `takeUp` plays it. */
export interface Offered extends Pick<Context, "moment" | "item" | "facts"> {
  who: string;
  other?: string;
  key: string;
  name: string;
  /** The PM that may be chosen, if there is a choice. */
  range?: [least: number, most: number];
  chain?: Chain;
}

/** The id of the effect that holds a rule, if an effect does. */
interface FromEffect {
  effect?: string;
}

const fromEffect = ({ holder: { id, type } }: RuleContext["held"]): FromEffect => (type ? {} : { effect: id });

export interface Triggered {
  uses: (Use & FromEffect)[];
  offered: (Offered & FromEffect)[];
  upkeep: KeptUp[];
  /** More rules would have gone off, had their chain not been too long. */
  stopped: boolean;
}

const summed = (first: Use, next: Use): Use => ({
  ...first,
  times: (first.times ?? 1) + 1,
  // One turn's dice would be taken for all of them.
  targets: first.targets.map(({ who, resistance }) => ({ who, resistance })),
  amounts: first.amounts.map(
    (one, at) => one && { ...one, faces: [], total: one.total + (next.amounts[at]?.total ?? 0) },
  ),
});

/** `turns` holds what it does to its target in each turn that it stands for. */
type Played = Result<Use> & { turns: Change[][] };

/** Plays one rule, under the keys `cost<index>` and `use<index>`. Its target resists at once. */
function* playTriggeredRule({ context, times }: Due, chain: Chain, index: number): Asking<Played> {
  const { vocabulary, snapshot, self } = context;
  const who = targetOf(context) ?? self.id;
  const price = priceOf(vocabulary, context, [context]);
  const origin = self.effects.find(({ id }) => id === context.held.holder.id)?.flags.user ?? self.id;
  const uses: Use[] = [];
  while (uses.length < times) uses.push(yield* resist(vocabulary, snapshot, yield* beginUse(context, [who], chain), 0));
  const use = { ...uses.reduce(summed), mana: price.mana };
  const readsPools =
    times > 1 && (use.rule.do.some((word) => vocabulary.of("do", word).readsPools) || unhealedOf(self) > 0);
  const [turns, back]: [Change[][], Change[]] = [[], []];
  let now = snapshot;
  for (const one of uses) {
    const landed = landing(vocabulary, now, one, 0);
    turns.push(landed);
    back.push(...returning(vocabulary, now, { ...one, user: origin }, 0));
    if (readsPools) now = withPoolsMoved(now, who, landed);
  }
  const changes = [
    { who: self.id, key: `cost${index}`, changes: [...price.changes, ...keeping(context, use)], cost: true },
    { who, key: `use${index}`, changes: joined(turns.flat()) },
    {
      who: origin,
      key: `back${index}`,
      changes: joined(back),
    },
  ];
  return {
    outcome: use,
    changes: changes.filter((one) => one.changes.length && snapshot.characters.has(one.who)),
    tallies: [...price.tallies, ...contestTallies(use.targets)],
    turns,
  };
}

/** The rule with so many PM chosen for it. */
const withSpent = (context: RuleContext, spent: number | undefined): RuleContext =>
  spent === undefined
    ? context
    : ruleContext(
        context.vocabulary,
        { ...context, picks: { ...context.picks, [context.held.key]: spent } },
        context.held,
      );

function offerOf(context: RuleContext, chain: Chain): Offered {
  const { vocabulary, self, other, held, moment, item, facts } = context;
  const [least, limit] = rangeOf(context);
  const most = mostPayable(
    [least, limit],
    (spent) => !priceOf(vocabulary, context, [withSpent(context, spent)]).objections.length,
  );
  const offered = { who: self.id, other: other?.id, key: held.key, name: labelOf(held), moment, item, facts, chain };
  return least < most ? { ...offered, range: [least, most] } : offered;
}

/** A character once some applications have been made. Nothing is settled. */
function after(game: Game, snapshot: Snapshot, who: string, made: readonly Application[]): Character {
  const changes = made.flatMap((one) => (one.who === who ? one.changes : []));
  return new Plan(game, snapshot, present(snapshot, who), "").add(changes).character;
}

/** Such as regeneration at full health, which is neither paid for nor told of. */
function comesToNothing(game: Game, snapshot: Snapshot, one: Result<Use>, made: readonly Application[]): boolean {
  const { rule, failures, targets } = one.outcome;
  if (targets.some(({ contests }) => contests)) return false;
  if (rule.resisted || failures || rule.do.some((word) => game.vocabulary.of("do", word).reminds)) return false;
  return one.changes.every(({ who, changes, cost }) => {
    const { steps } = new Plan(game, snapshot, after(game, snapshot, who, made), "").add(changes);
    // Damage counts even at 0, where it may call for a test.
    return cost || steps.every((step) => step.op === "add" && step.from === step.to && step.asked >= 0);
  });
}

/**
 * What a write sets off, if anything. For a rule with a price whose holder has no standing order, the host is asked
 * the choice "trigger"; declined, the rule is left among the `offered`.
 */
export function triggeredBy(game: Game, snapshot: Snapshot, write: Write): Procedure<Triggered> | undefined {
  if (write.tags.every((name) => name === "turnEnd") && !moved(write, "health")) return undefined;
  const chain = chainIn(write.tags);
  const all = dueIn(game, snapshot, write).filter(
    ({ context }) => !chain?.past.includes(linkOf(context)) && goesOff(game, context),
  );
  const self = write.tags.includes("turnStart") ? snapshot.characters.get(write.after.id) : undefined;
  const upkeep = self ? upkeepOf(game, snapshot, self) : { changes: [], told: [] };
  const zones = zonesMet(game.vocabulary, snapshot, write);
  if (!all.length && !upkeep.told.length && !zones.length) return undefined;
  const due = all.slice(0, chain?.left);
  const contexts = all.map(({ context }) => context);

  return (function* (): Procedure<Triggered> {
    const outcome: Triggered = { uses: [], offered: [], upkeep: upkeep.told, stopped: due.length < all.length };
    const result: Required<Omit<Result<Triggered>, "clock" | "meanwhile">> = { outcome, changes: [], tallies: [] };
    result.changes.push(...upkeep.changes);
    const areSeveral = due.filter(({ times }) => times > 1).length > 1;
    const lasting = new Map<Application, Change[][]>();
    // The ways out are tried first, since an effect no longer acts on whoever has left it.
    const turnsHeld = new Map<string, number>();
    for (const { context, times } of due) {
      const test = escapeTestOf(context);
      if (!test) continue;
      const one = yield* tryEscape(context, test, times, chainAfter(chain, contexts, context), outcome.uses.length);
      turnsHeld.set(context.held.holder.id, one.turnsHeld);
      outcome.uses.push({ ...one.outcome, ...fromEffect(context.held) });
      result.changes.push(...one.changes);
    }
    for (const { context: first, times: passed } of due) {
      const times = Math.min(passed, turnsHeld.get(first.held.holder.id) ?? passed);
      if (!times || escapeTestOf(first)) continue;
      // Each price is paid from what the earlier ones have left.
      const paid = result.changes.filter(({ key }) => /^(cost|upkeep)/.test(key));
      const payer = after(game, snapshot, first.self.id, paid);
      const context = ruleContext(game.vocabulary, { ...first, self: payer }, first.held);
      if (!goesOff(game, context)) continue;
      const next = chainAfter(chain, contexts, first);
      const asks = isOptional(context) && orderFor(payer, context.held.key) === "ask";
      if (asks && !(yield* choose(payer.id, "trigger", [true, false]))) {
        outcome.offered.push({ ...offerOf(context, next), ...fromEffect(context.held) });
        continue;
      }
      const one = yield* playTriggeredRule({ context, times }, next, outcome.uses.length);
      const landed = one.changes.find(({ key }) => key.startsWith("use"));
      if (areSeveral && times > 1 && landed) lasting.set(landed, one.turns);
      else if (comesToNothing(game, snapshot, one, result.changes)) continue;
      outcome.uses.push({ ...one.outcome, ...fromEffect(context.held) });
      result.changes.push(...one.changes);
      result.tallies.push(...(one.tallies ?? []));
    }
    for (const met of zones) {
      // Its user may have just failed to keep it up.
      if (upkeep.told.some(({ effect, paid }) => effect === met.effect.id && !paid)) continue;
      const one = yield* playZone(met, chainAfter(chain, [met.context], met.context), outcome.uses.length);
      outcome.uses.push({ ...one.outcome, effect: met.effect.id });
      result.changes.push(...one.changes);
      result.tallies.push(...(one.tallies ?? []));
    }
    const together = sideBySide(game, snapshot, write.id, lasting);
    return { ...result, changes: result.changes.map((one) => together.find(({ key }) => key === one.key) ?? one) };
  })();
}

/** Plays a rule that was offered, as its holder has it now, for so many PM or the fewest. */
export function* takeUp(game: Game, snapshot: Snapshot, offered: Offered, spent?: number): Procedure<Use> {
  const { vocabulary } = game;
  const { who, key, moment, item, facts, chain } = offered;
  const self = present(snapshot, who);
  const held = rulesOf(vocabulary, self).find((one) => one.key === key && one.rule.when.type === moment);
  if (!held) throw new Impossible("Rule.Refused.gone");
  const other = snapshot.characters.get(offered.other ?? "");
  const context = withSpent(ruleContext(vocabulary, { snapshot, self, other, moment, item, facts }, held), spent);
  if (!targetOf(context)) throw new Impossible("Notice.Missing");
  yield* object(
    held.rule.cost.length > 0 && !game.canAct(self) && { key: "Rule.Refused.down", about: who },
    unmetConditions(context),
    ...priceOf(vocabulary, context, [context]).objections,
  );
  return yield* playTriggeredRule({ context, times: 1 }, chain ?? chainAfter(undefined, [context], context), 0);
}
