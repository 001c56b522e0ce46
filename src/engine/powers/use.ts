/** A rule that acts, in three steps between which play may wait: it is used, each target resists, and it lands (landing.ts). */
import type { Json } from "#engine/system.ts";
import { addEffect, endEffect, type Change } from "#engine/change.ts";
import type { EffectFlags, Maker } from "#engine/character.ts";
import { present, roll, type Asking } from "#engine/procedure.ts";
import { clockOf, type Snapshot } from "#engine/snapshot.ts";
import type { Phrase } from "#engine/text.ts";
import { startTimer } from "#engine/time.ts";
import { amountText } from "./amount.ts";
import { leavesZone, sizedFor, type Place } from "./area.ts";
import type { Contested } from "./contest.ts";
import type { Chain } from "./chain.ts";
import { fixed, forTarget, namesTheirs } from "./fixed.ts";
import { conditionsHold, ruleContext } from "./held.ts";
import { isKept } from "./idle.ts";
import { failuresOf, keptKey, landsAtOnce, leavesKeptEffect, spellFlags } from "./landing.ts";
import { isSameMaker, makerOf } from "./maker.ts";
import { isSpellContext, listPrice } from "./price.ts";
import { labelOf, type Rule, type Word } from "./rule.ts";
import { pastWards, wardAgainst } from "./ward.ts";
import type { Resistance, RuleContext, Vocabulary } from "./vocabulary.ts";

/** An amount that was rolled once for all the targets. */
export interface Rolled {
  formula: string;
  faces: number[];
  total: number;
}

/** A zone or an aura: what it does to each who meets it, and where it lies. */
export interface Zone extends Pick<Use, "rule" | "against" | "schools"> {
  /** The `key` of its user's effect that holds it. */
  key: string;
  /** The `key` of the use that left it. Two zones of one power do not add up where they overlap. */
  power: string;
  /** Null with no map. Whoever was ticked then stays inside. */
  place: Place | null;
}

declare module "#engine/character.ts" {
  interface EffectFlags {
    /** On the user of a zone or an aura. */
    zone?: Zone;
    /** Its bearer is in the zone that is its `source`. */
    inside?: boolean;
  }
}

/** One use of a rule, as a card stores it. */
export interface Use {
  user: string;
  name: string;
  img?: string;
  /** What its effects are renewed by, and hang on. */
  key: string;
  maker?: Maker;
  /** With its amounts free of names. */
  rule: Rule;
  /** The PM paid. */
  mana: number;
  /** For each verb that lands at once, and for how long the rule lasts. */
  amounts: (Rolled | null)[];
  length: Rolled | null;
  against: Json;
  targets: (Contested & { resistance: Resistance | null })[];
  /** For a spell, the PM chosen for it, which is what dispelling goes by. */
  spell?: number;
  /** For a spell, the schools that wards go by. */
  schools?: string[];
  /** A ward made its user one of its targets. */
  turnedBack?: boolean;
  /** The `key` of the user's effect that keeps it up, where the game has an upkeep of its own. */
  keptBy?: string;
  /** Why it came to nothing. It then has no targets. */
  fizzled?: Phrase;
  /** Why it will do nothing to some of its targets. */
  failures?: Phrase[];
  /** For a rule that was set off: what led to it. */
  chain?: Chain;
  /** For a rule that acts each turn, how many turns this one use stands for. Its amounts are then their sums. */
  times?: number;
  zone?: Zone;
}

function* rolled(context: RuleContext, word: Word, automatic: boolean): Asking<Rolled | null> {
  if (word.amount === undefined) return null;
  const { flat, dice } = context.amount(word.amount);
  // What depends on the target is added as it lands.
  const modifier = context.moment === "use" && namesTheirs(context.vocabulary, word.amount) ? 0 : Math.trunc(flat);
  const faces = dice.length
    ? yield* roll(context.self.id, "amount", dice, { modifier, automatic, sizeOnly: true })
    : [];
  const sum = faces.reduce((a, b) => a + b, modifier);
  // A poor roll gives nothing. Only a plain number below 0 turns a verb around.
  const keepsSign = context.vocabulary.find("do", word.type)?.signed && !dice.length;
  return { formula: amountText({ flat: modifier, dice }), faces, total: keepsSign ? sum : Math.max(0, sum) };
}

/** What a use and its zone both keep of a rule. */
function asUsed(context: RuleContext): Pick<Use, "rule" | "against" | "schools"> {
  const { rule } = context.held;
  const { resisted } = rule;
  const schools = context.vocabulary.grammar.schoolsOf?.(context);
  return {
    ...(schools && { schools }),
    rule: {
      ...rule,
      to: sizedFor(rule, context.spent),
      do: rule.do.map((word) => fixed(context, "do", word)),
      resisted: resisted && fixed(context, "resisted", resisted),
    },
    against: (resisted && context.vocabulary.of("resisted", resisted).against?.(resisted, context)) ?? null,
  };
}

/** A use with the zone that its rule leaves, if any. An aura is renewed, and so is a zone in the same spot. */
export function withZone(context: RuleContext, use: Use, place: Place | null = null): Use {
  if (!leavesZone(context.vocabulary, context.held.rule) || use.fizzled) return use;
  const spot = place && !place.token ? ` ${place.scene} ${place.x} ${place.y}` : "";
  const key = `${use.key}@zone${spot}${use.maker ? ` ${use.maker.item}` : ""}`;
  return { ...use, zone: { ...asUsed(context), key, power: use.key, place } };
}

/** One target of a use, with the verbs that are rolled against it. */
function* meet(context: RuleContext, who: string): Asking<Use["targets"][number]> {
  const { vocabulary, snapshot, held } = context;
  const target = snapshot.characters.get(who);
  const contests: Contested["contests"] = [];
  for (const word of held.rule.do) {
    const verb = vocabulary.of("do", word);
    const isDue = target && verb.contest && landsAtOnce(verb, word, held.rule);
    contests.push(isDue && verb.contest ? yield* verb.contest(word, context, target) : null);
  }
  return contests.some(Boolean) ? { who, resistance: null, contests } : { who, resistance: null };
}

/** Rolls what a rule rolls, and pays nothing: for a game's own procedure that has a price and targets of its own. */
export function* beginUse(context: RuleContext, targets: readonly string[], chain?: Chain): Asking<Use> {
  const { vocabulary, held, self } = context;
  const { rule } = held;
  const amounts: Use["amounts"] = [];
  for (const word of rule.do) {
    const verb = vocabulary.of("do", word);
    const isRolledNow = verb.summons || (landsAtOnce(verb, word, rule) && !verb.contest);
    amounts.push(isRolledNow ? yield* rolled(context, word, Boolean(chain)) : null);
  }
  const met: Use["targets"] = [];
  const used = { user: self.id, ...asUsed(context), ...(chain && { chain }) };
  const { reached, stopped, isSentBack } = pastWards(vocabulary, context.snapshot, used, targets);
  // What is sent back asks of its user what it asks of any target.
  const turnedBack = isSentBack && !reached.includes(self.id) && fitsUse(vocabulary, context.snapshot, used, self.id);
  for (const who of turnedBack ? [...reached, self.id] : reached) met.push(yield* meet(context, who));
  const use: Use = {
    ...used,
    name: labelOf(held),
    img: held.holder.img,
    key: `${held.holder.name}:${held.key.split(":").at(-1)}`,
    maker: makerOf(held),
    mana: 0,
    ...(isSpellContext(vocabulary, context) && { spell: context.spent || listPrice([context]).mana }),
    amounts,
    length: rule.until && (yield* rolled(context, rule.until, Boolean(chain))),
    targets: met,
    ...(turnedBack && { turnedBack }),
  };
  const failures = [...stopped, ...failuresOf(vocabulary, context.snapshot, use)];
  return failures.length ? { ...use, failures } : use;
}

/** The effect on its user that holds a zone. `kept` is what keeps it up, where something does. */
export function zoneEffect(vocabulary: Vocabulary, snapshot: Snapshot, use: Use, kept?: EffectFlags): Change[] {
  const { zone, rule, name, img, maker } = use;
  if (!zone || !rule.until) return [];
  const user = present(snapshot, use.user);
  const ending = vocabulary.of("until", rule.until).flags(rule.until, snapshot, user, use.length?.total ?? 0);
  const own = { key: zone.key, power: zone.key, maker, zone, named: true };
  return [addEffect({ name, img, flags: { ...ending, ...kept, ...own, ...spellFlags(use) } })];
}

/** For a rule that its user keeps up: the effect on which the others hang, and which asks for each turn's price. */
export function keeping(context: RuleContext, use: Use): Change[] {
  const { vocabulary, snapshot, self, held, spent, targets } = context;
  if (use.zone && !isKept(vocabulary, held.rule)) return zoneEffect(vocabulary, snapshot, use);
  if (!(use.zone || leavesKeptEffect(vocabulary, held.rule)) || use.fizzled) return [];
  const cost = held.rule.cost.filter((word) => vocabulary.of("cost", word).recurs?.(word));
  const upkeep = cost.length > 0 && {
    upkeep: {
      cost,
      spent,
      targets,
      type: held.holder.type,
      item: held.holder.id,
      facts: context.facts ?? {},
      turns: use.length?.total ?? null,
    },
  };
  // Out of a fight there are no turns to pay in, so it lasts the one that was paid for.
  const timer = upkeep && { timer: startTimer(1, "turn", clockOf(snapshot, self.id)), idleInFight: true };
  const [key, keeps] = [keptKey(use), use.targets.map(({ who }) => who)];
  const flags: EffectFlags = {
    key,
    power: key,
    maker: use.maker,
    keeps,
    source: { who: self.id, able: true },
    ...upkeep,
    ...timer,
    ...(held.rule.until && vocabulary.of("until", held.rule.until).keeperFlags?.(held.rule.until)),
    ...spellFlags(use),
  };
  if (use.zone) return zoneEffect(vocabulary, snapshot, use, { ...flags, keeps: [] });
  // An earlier use on others is still kept up, and paid for, by itself.
  const covered = self.effects.filter(
    ({ flags: earlier }) =>
      earlier.key?.startsWith(`${use.key}@`) &&
      isSameMaker(earlier.maker, use.maker) &&
      earlier.keeps?.every((who) => keeps.includes(who)),
  );
  return [...covered.map(endEffect), addEffect({ name: use.name, img: use.img, flags })];
}

/** Whether someone meets what a use's rule asks of its targets. What it asks of its user was judged as it was used. */
export function fitsUse(
  vocabulary: Vocabulary,
  snapshot: Snapshot,
  { user, rule, schools }: Pick<Use, "user" | "rule" | "schools">,
  who: string,
): boolean {
  const target = snapshot.characters.get(who);
  if (target && wardAgainst(vocabulary, target, { user, schools, rule })) return false;
  const own = { ...rule, cost: [], if: rule.if.filter((word) => vocabulary.of("if", word).aboutOther) };
  const moment = { snapshot, self: present(snapshot, user), other: target, moment: "use" };
  const held = { key: "", rule: own, holder: { id: "", type: "", name: "", level: 1 } };
  return conditionsHold(ruleContext(vocabulary, moment, held));
}

/** One target's test. Gives the use with it entered. */
export function* resist(vocabulary: Vocabulary, snapshot: Snapshot, use: Use, index: number): Asking<Use> {
  const [target, word] = [use.targets[index], use.rule.resisted];
  if (!target || !word || target.resistance) return use;
  const tested = present(snapshot, target.who);
  const own = forTarget(vocabulary, "resisted", word, tested);
  const resistance = yield* vocabulary
    .of("resisted", word)
    .test(own, use.against, snapshot, tested, use.user, vocabulary);
  return { ...use, targets: use.targets.with(index, { ...target, resistance }) };
}
