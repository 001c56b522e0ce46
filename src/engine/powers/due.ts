/** Which rules a write sets off, from the marks that it carries. */
import type { Json, Data } from "#engine/system.ts";
import { moved, tag, type Change } from "#engine/change.ts";
import type { Character } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import type { Write } from "#engine/play.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { turnsIn } from "./each-turn.ts";
import { besidesAttack } from "./idle.ts";
import { effectRules, isOptional, ruleContext, rulesAt, rulesOf, playable } from "./held.ts";
import type { Rule } from "./rule.ts";
import type { Picks, RuleContext, Context, Vocabulary } from "./vocabulary.ts";

/** Who struck, with what, and whatever the game's facts and the paid rules of that attack need. */
export interface Blow {
  by: string;
  item?: string;
  facts?: Record<string, Json>;
  picks?: Picks;
  /** The key of the power that attacked. Its other verbs land with the blow, and cost nothing more. */
  power?: string;
  /** The target's defence held, so it is no hit. */
  parried?: boolean;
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
  if (blow?.parried) return [...contexts, { snapshot, self, other: striker, moment: "parried", facts: blow.facts }];
  const facts = { ...blow?.facts, damage: Math.max(0, hurt) };
  if (striker)
    contexts.push({ snapshot, self: striker, other: self, moment: "hit", item: blow.item, facts, picks: blow.picks });
  // Paying with one's own blood, or being corrected by hand, is no blow.
  if (hurt > 0 && !write.tags.includes("byHand") && !write.tags.includes("price"))
    contexts.push({ snapshot, self, other: striker, moment: "damaged", facts });
  return contexts;
}

/** A rule that is set off, and for how many turns at once. */
export interface Due {
  context: RuleContext;
  times: number;
}

/** The other verbs of the power that made an attack. */
function ridersOf(vocabulary: Vocabulary, context: Context, key: string | undefined): RuleContext[] {
  const power = rulesOf(vocabulary, context.self).find((held) => held.key === key);
  const verbs = power ? besidesAttack(vocabulary, power.rule) : [];
  if (!power || !verbs.length) return [];
  const rule = { ...power.rule, when: { type: "hit" }, if: [], cost: [], do: verbs, to: { type: "other" } };
  return [ruleContext(vocabulary, context, { ...power, rule })];
}

/** A blow that was parried names its power only if that power's other verbs land all the same. */
function ridersDespite(vocabulary: Vocabulary, snapshot: Snapshot, write: Write, other: Character): RuleContext[] {
  const { by = "", parried, power, item, facts, picks } = blowOf(write) ?? {};
  const self = parried ? snapshot.characters.get(by) : undefined;
  return self ? ridersOf(vocabulary, { snapshot, self, other, moment: "hit", item, facts, picks }, power) : [];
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

export function dueIn({ vocabulary }: Game, snapshot: Snapshot, write: Write): Due[] {
  const self = snapshot.characters.get(write.after.id);
  if (!self || write.tags.includes("undo")) return [];
  const isSpent = ({ moment, held }: RuleContext): boolean =>
    moment === "turnStart" && write.before.effects.find(({ id }) => id === held.holder.id)?.flags.acted?.left === 0;
  const contexts: RuleContext[] = [];
  for (const context of contextsOf(snapshot, write)) {
    contexts.push(...rulesAt(vocabulary, context, false));
    if (context.moment === "hit") contexts.push(...ridersOf(vocabulary, context, blowOf(write)?.power));
  }
  contexts.push(...ridersDespite(vocabulary, snapshot, write, self), ...carriedBy(vocabulary, snapshot, write, self));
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
