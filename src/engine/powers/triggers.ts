/** Rules that something sets off. Both hosts ask here after every write, and apply the answer with that as its cause. */
import type { Json, Data } from "#engine/system.ts";
import { moved, tag, type Change } from "#engine/change.ts";
import type { Character } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import { Plan } from "#engine/plan.ts";
import type { Write } from "#engine/play.ts";
import { Impossible, choose, object, present, type Procedure, type Result } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { turnsIn } from "./each-turn.ts";
import { conditionsHold, effectRules, isOptional, ruleContext, rulesAt, rulesOf, playable } from "./held.ts";
import { orderFor } from "./offers.ts";
import { priceOf } from "./price.ts";
import { labelOf, type Rule } from "./rule.ts";
import { upkeepOf } from "./upkeep.ts";
import { beginUse, keeping, landing, resist, returning, type Use } from "./use.ts";
import type { Picks, RuleContext, Context, Vocabulary } from "./vocabulary.ts";

/** Rules that set one another off stop after so many. */
export const DEEPEST = 4;

/** Who struck, with what, and whatever the game's facts and the paid rules of that attack need. */
export interface Blow {
  by: string;
  item?: string;
  facts?: Record<string, Json>;
  picks?: Picks;
  /** The key of the power that attacked. Its other verbs land with the blow, and cost nothing more. */
  power?: string;
}

/** Among a target's changes, says that an attack hit it, even if it did no damage. */
export const struck = (blow: Blow): Change => tag(`blow:${JSON.stringify(blow)}`);

const CARRIED = "rule:";

/** Among a character's changes, sets off a rule that nobody holds, such as a stunt's. */
export const setOff = (name: string, rule: Rule): Change => tag(CARRIED + JSON.stringify({ name, rule }));

const tagged = (tags: readonly string[], start: `${string}:`): string | undefined =>
  tags.find((one) => one.startsWith(start))?.slice(start.length);

const blows = new WeakMap<object, Blow>();

/** The characters that a write names, who must be in the snapshot. */
export function blowOf({ tags }: Pick<Write, "tags">): Blow | undefined {
  const text = tagged(tags, "blow:");
  if (!text) return undefined;
  if (!blows.has(tags)) blows.set(tags, JSON.parse(text) as Blow);
  return blows.get(tags);
}

const TAGGED_MOMENTS = new Map([
  ["fightStart", "fightStart"],
  ["turnStart", "turnStart"],
  ["rest", "resting"],
]);

function contextsOf(snapshot: Snapshot, write: Write): Context[] {
  const self = snapshot.characters.get(write.after.id);
  if (!self) return [];
  const blow = blowOf(write);
  const striker = blow && snapshot.characters.get(blow.by);
  const hurt = -(moved(write, "health")?.asked ?? 0);
  const contexts: Context[] = [];
  for (const name of write.tags) {
    const moment = TAGGED_MOMENTS.get(name);
    if (moment) contexts.push({ snapshot, self, moment });
  }
  if (!striker && hurt <= 0) return contexts;
  const facts = { ...blow?.facts, damage: Math.max(0, hurt) };
  if (striker)
    contexts.push({ snapshot, self: striker, other: self, moment: "hit", item: blow.item, facts, picks: blow.picks });
  // Paying with one's own blood, or being corrected by hand, is no blow.
  if (hurt > 0 && !write.tags.includes("byHand") && !write.tags.includes("price"))
    contexts.push({ snapshot, self, other: striker, moment: "damaged", facts });
  return contexts;
}

/** A rule that is set off, and for how many turns at once. */
interface Due {
  context: RuleContext;
  times: number;
}

/** The other verbs of the power that made an attack. */
function ridersOf(vocabulary: Vocabulary, context: Context, key: string | undefined): RuleContext[] {
  const power = rulesOf(vocabulary, context.self).find((held) => held.key === key);
  const verbs = power?.rule.do.filter((word) => !vocabulary.of("do", word).own) ?? [];
  if (!power || !verbs.length) return [];
  const rule = { ...power.rule, when: { type: "hit" }, if: [], cost: [], do: verbs, to: { type: "other" } };
  return [ruleContext(vocabulary, context, { ...power, rule })];
}

/** The rules that a write carries. With a blow they are its striker's, and else the written character's own. */
function carriedBy(vocabulary: Vocabulary, snapshot: Snapshot, write: Write, written: Character): RuleContext[] {
  if (!write.tags.some((one) => one.startsWith(CARRIED))) return [];
  const blow = blowOf(write);
  const self = blow ? snapshot.characters.get(blow.by) : written;
  if (!self) return [];
  const context = { snapshot, self, other: blow && written, moment: "hit", item: blow?.item, facts: blow?.facts };
  return write.tags.flatMap((one) => {
    if (!one.startsWith(CARRIED)) return [];
    const { name, rule } = JSON.parse(one.slice(CARRIED.length)) as Data;
    return playable(vocabulary, [rule], { id: "carried", type: "", name: String(name), level: 1 }).map((held) =>
      ruleContext(vocabulary, context, held),
    );
  });
}

function dueIn({ vocabulary }: Game, snapshot: Snapshot, write: Write): Due[] {
  const self = snapshot.characters.get(write.after.id);
  if (!self || write.tags.includes("undo")) return [];
  const isSpent = ({ moment, held }: RuleContext): boolean =>
    moment === "turnStart" && write.before.effects.find(({ id }) => id === held.holder.id)?.flags.acted?.left === 0;
  const contexts: RuleContext[] = [];
  for (const context of contextsOf(snapshot, write)) {
    contexts.push(...rulesAt(vocabulary, context, false));
    if (context.moment === "hit") contexts.push(...ridersOf(vocabulary, context, blowOf(write)?.power));
  }
  contexts.push(...carriedBy(vocabulary, snapshot, write, self));
  const due = contexts.filter((context) => !isSpent(context)).map((context) => ({ context, times: 1 }));
  // Time has passed with no turns, and the effect may have run out in it.
  for (const [effect, times] of turnsIn(write.tags)) {
    for (const held of effectRules(vocabulary, write.before.effects)) {
      if (held.holder.id !== effect || held.rule.when.type !== "turnStart") continue;
      const context = ruleContext(vocabulary, { snapshot, self, moment: "turnStart" }, held);
      due.push({ context, times: isOptional(context) ? 1 : times });
    }
  }
  return due;
}

function targetOf({ vocabulary, held: { rule }, self, other }: RuleContext): string | undefined {
  return (rule.to && vocabulary.of("to", rule.to).who === "other" ? other : self)?.id;
}

/** A rule with a price goes off if it can be paid, unless its holder has said never. */
function goesOff(game: Game, context: RuleContext): boolean {
  const { vocabulary, self, held } = context;
  if (!targetOf(context) || !conditionsHold(context)) return false;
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
  depth: number;
}

export interface Triggered {
  uses: Use[];
  offered: Offered[];
  /** More rules would have gone off, had the chain not reached `DEEPEST`. */
  stopped: boolean;
}

const summed = (first: Use, next: Use): Use => ({
  ...first,
  times: (first.times ?? 1) + 1,
  amounts: first.amounts.map(
    (one, at) => one && { ...one, faces: [], total: one.total + (next.amounts[at]?.total ?? 0) },
  ),
});

/** Plays one rule, under the keys `cost<index>` and `use<index>`. Its target resists at once. */
function* playTriggeredRule({ context, times }: Due, depth: number, index: number): Procedure<Use> {
  const { vocabulary, snapshot, self } = context;
  const who = targetOf(context) ?? self.id;
  const price = priceOf(vocabulary, context, [context]);
  const origin = self.effects.find(({ id }) => id === context.held.holder.id)?.flags.user ?? self.id;
  const uses: Use[] = [];
  while (uses.length < times) uses.push(yield* resist(vocabulary, snapshot, yield* beginUse(context, [who], depth), 0));
  const use = { ...uses.reduce(summed), mana: price.mana };
  const changes = [
    { who: self.id, key: `cost${index}`, changes: [...price.changes, ...keeping(context, use)], cost: true },
    { who, key: `use${index}`, changes: uses.flatMap((one) => landing(vocabulary, snapshot, one, 0)) },
    {
      who: origin,
      key: `back${index}`,
      changes: uses.flatMap((one) => returning(vocabulary, snapshot, { ...one, user: origin }, 0)),
    },
  ];
  return {
    outcome: use,
    changes: changes.filter((one) => one.changes.length && snapshot.characters.has(one.who)),
    tallies: price.tallies,
  };
}

/**
 * What a write sets off, if anything. For a rule with a price whose holder has no standing order, the host is asked
 * the choice "trigger"; declined, the rule is left among the `offered`.
 */
export function triggeredBy(game: Game, snapshot: Snapshot, write: Write): Procedure<Triggered> | undefined {
  if (write.tags.every((name) => name === "turnEnd") && !moved(write, "health")) return undefined;
  const due = dueIn(game, snapshot, write).filter(({ context }) => goesOff(game, context));
  const self = write.tags.includes("turnStart") ? snapshot.characters.get(write.after.id) : undefined;
  const upkeep = self ? upkeepOf(game, snapshot, self) : [];
  if (!due.length && !upkeep.length) return undefined;
  const depth = Number(tagged(write.tags, "depth:") ?? 0) + 1;

  return (function* (): Procedure<Triggered> {
    const outcome: Triggered = { uses: [], offered: [], stopped: depth > DEEPEST };
    const result: Required<Omit<Result<Triggered>, "clock">> = { outcome, changes: [], tallies: [] };
    if (upkeep.length) result.changes.push({ who: write.after.id, key: "upkeep", changes: upkeep });
    for (const { context: first, times } of outcome.stopped ? [] : due) {
      // Each price is paid from what the earlier ones have left.
      const { id: who } = first.self;
      const paid = result.changes.flatMap((one) =>
        one.who === who && /^(cost|upkeep)/.test(one.key) ? one.changes : [],
      );
      const payer = paid.length ? new Plan(game, snapshot, first.self, "").add(paid).character : first.self;
      const context = ruleContext(game.vocabulary, { ...first, self: payer }, first.held);
      if (!goesOff(game, context)) continue;
      const { moment, item, facts, other, held } = context;
      const asks = isOptional(context) && orderFor(payer, held.key) === "ask";
      if (asks && !(yield* choose(who, "trigger", [true, false]))) {
        outcome.offered.push({ who, other: other?.id, key: held.key, name: labelOf(held), moment, item, facts, depth });
        continue;
      }
      const one = yield* playTriggeredRule({ context, times }, depth, outcome.uses.length);
      outcome.uses.push(one.outcome);
      result.changes.push(...one.changes);
      result.tallies.push(...(one.tallies ?? []));
    }
    return result;
  })();
}

/** Plays a rule that was offered, as its holder has it now. */
export function* takeUp(game: Game, snapshot: Snapshot, offered: Offered): Procedure<Use> {
  const { vocabulary } = game;
  const { who, key, moment, item, facts, depth } = offered;
  const self = present(snapshot, who);
  const held = rulesOf(vocabulary, self).find((one) => one.key === key && one.rule.when.type === moment);
  if (!held) throw new Impossible("Rule.Refused.gone");
  const other = snapshot.characters.get(offered.other ?? "");
  const context = ruleContext(vocabulary, { snapshot, self, other, moment, item, facts }, held);
  if (!targetOf(context)) throw new Impossible("Notice.Missing");
  yield* object(
    held.rule.cost.length > 0 && !game.canAct(self) && { key: "Rule.Refused.down", about: who },
    !conditionsHold(context) && { key: "Rule.Refused.conditions", slots: { power: labelOf(held) } },
    ...priceOf(vocabulary, context, [context]).objections,
  );
  return yield* playTriggeredRule({ context, times: 1 }, depth, 0);
}
