/** The rules that a character holds, and which of them count at a moment. */
import type { Json } from "#engine/system.ts";
import type { Character, Effect, Possession } from "#engine/character.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { bounded } from "#engine/terms.ts";
import { evaluate, folded, readAmount, type Amount } from "./amount.ts";
import { mustBePicked } from "./idle.ts";
import { readRule } from "./read.ts";
import { isCarried, type HeldRule, type Rule, type Word } from "./rule.ts";
import type { RuleContext, Context, Vocabulary, Value } from "./vocabulary.ts";

/** As much of a character as holds rules. */
export interface RuleHolder {
  items: readonly Pick<Possession<unknown>, "id" | "type" | "name" | "img" | "active" | "system">[];
  effects: readonly Pick<Effect, "id" | "name" | "img" | "active" | "flags" | "statuses">[];
}

/** Those of a stored list that are on and have no problem. Any that is not `wanted` is not even read. */
export function playable(
  vocabulary: Vocabulary,
  stored: unknown,
  holder: HeldRule["holder"],
  wanted?: (stored: unknown) => boolean,
): HeldRule[] {
  if (!Array.isArray(stored)) return [];
  return stored.flatMap((one, index) => {
    if (wanted && !wanted(one)) return [];
    const { rule, problems } = readRule(vocabulary, one);
    const plays = rule && !rule.off && !problems.length && !(holder.type && isCarried(rule));
    return plays ? [{ key: `${holder.id}:${index}`, rule, holder }] : [];
  });
}

/** A snapshot's lists are never changed in place, so what follows from each is kept with it. */
const lists = new WeakMap<object, HeldRule[]>();

function remembered<T>(list: readonly T[], read: (one: T) => HeldRule[]): HeldRule[] {
  let rules = lists.get(list);
  if (!rules) lists.set(list, (rules = list.flatMap(read)));
  return rules;
}

/** The rules that some effects and their conditions bring. */
export const effectRules = (vocabulary: Vocabulary, effects: RuleHolder["effects"]): HeldRule[] =>
  remembered(effects, ({ id, name, img, active, flags, statuses }) => {
    // A condition that is held twice counts once.
    const own = statuses.filter(
      (status) => effects.find((one) => one.active && one.statuses.includes(status))?.id === id,
    );
    const rules = [flags.rules ?? [], ...own.map((status) => vocabulary.grammar.statusRules?.[status] ?? [])].flat();
    const holder = { id, type: "", name, img, level: 1, status: name ? undefined : statuses[0] };
    return active ? playable(vocabulary, rules, holder) : [];
  });

/** A character's rules, and the parts of them that have been asked for. */
interface Index {
  all: readonly HeldRule[];
  parts: Map<string, readonly HeldRule[]>;
}

const indexes = new WeakMap<object, WeakMap<object, Index>>();

function indexOf(vocabulary: Vocabulary, { items, effects }: RuleHolder): Index {
  let byEffects = indexes.get(items);
  if (!byEffects) indexes.set(items, (byEffects = new WeakMap()));
  const known = byEffects.get(effects);
  if (known) return known;
  const owned = remembered(items, ({ id, type, name, img, active, system }) => {
    const { rules, level = 1 } = system as { rules?: unknown; level?: number };
    // A stowed weapon that is used all the same keeps its own rules.
    const all = playable(vocabulary, rules, { id, type, name, img, level });
    return active ? all : all.filter(({ rule }) => isAboutItem(vocabulary, rule, type));
  });
  const lasting = effectRules(vocabulary, effects);
  // Most effects hold no rules, and all those share one index.
  const index = (!lasting.length && byEffects.get(items)) || { all: [...owned, ...lasting], parts: new Map() };
  byEffects.set(effects, index);
  if (!lasting.length) byEffects.set(items, index);
  return index;
}

/** Every rule that can be played: of the items in use, then of the effects and their conditions. */
export const rulesOf = (vocabulary: Vocabulary, holder: RuleHolder): readonly HeldRule[] =>
  indexOf(vocabulary, holder).all;

/** Those that pass a test. The answer is kept under `name`, so the test must be the same for the same name. */
export function rulesWhere(
  vocabulary: Vocabulary,
  holder: RuleHolder,
  name: string,
  test: (rule: Rule) => boolean,
): readonly HeldRule[] {
  const { all, parts } = indexOf(vocabulary, holder);
  let part = parts.get(name);
  if (!part) parts.set(name, (part = all.filter(({ rule }) => test(rule))));
  return part;
}

/** The keys of the sheet that a verb changes when it always holds. Of a value that is rolled, the sheet has only what is added. */
export function sheetKeyOf(vocabulary: Vocabulary, word: Word): Value["key"] {
  const value = vocabulary.find("value", word.value);
  return value?.dice && word.type !== "add" ? undefined : value?.key;
}

/** Whether a rule that always holds can bear on a moment, besides through the sheet. */
const bearsOn = (vocabulary: Vocabulary, { do: verbs }: Rule, moment: string): boolean =>
  moment === "always" ||
  verbs.some((word) => {
    const { moments, modifies } = vocabulary.of("do", word);
    if (modifies) return !sheetKeyOf(vocabulary, word) || vocabulary.find("value", word.value)?.dice;
    return !moments || moments.includes(moment);
  });

const isAboutItem = (vocabulary: Vocabulary, rule: Rule, type: string): boolean =>
  Boolean(vocabulary.of("when", rule.when).ownItem) && vocabulary.grammar.usedItems.includes(type);

/** Rules of one item that name the same circumstance share a switch. Foundry would split a key at a dot. */
export const switchKey = ({ holder }: HeldRule, word: Word): string =>
  `${holder.id}:${folded(String(word.label).trim()).replaceAll(".", "")}`;

/** The least and the most PM that may be chosen for a rule. */
export function rangeOf(context: RuleContext): [min: number, max: number] {
  const ranges = context.held.rule.cost.flatMap((word) => {
    const range = context.vocabulary.of("cost", word).range?.(word, context);
    return range ? [range] : [];
  });
  return ranges[0] ?? [0, 0];
}

/** A context as one rule meets it. The PM spent are those picked, within the rule's range. */
export function ruleContext<C extends Character, S>(
  vocabulary: Vocabulary,
  context: Context<C, S>,
  held: HeldRule,
  targets = 1,
): RuleContext<C, S> {
  // Spelled out, since a spread here is a tenth of a forecast's time.
  const { snapshot, self, moment, other, item, facts, picks, mirror } = context;
  const own: RuleContext<C, S> = {
    snapshot,
    self,
    moment,
    other,
    item,
    facts,
    picks,
    mirror,
    vocabulary,
    held,
    targets,
    spent: 0,
    amount(text: Json | undefined): Amount {
      const reading = readAmount(String(text ?? 0));
      if ("problem" in reading) return { flat: 0, dice: [] };
      const { flat, dice } = evaluate(reading.formula, (name) => vocabulary.named(name)?.read(own) ?? 0);
      return { flat: bounded(flat), dice };
    },
  };
  if (!held.rule.cost.length) own.spent = Number(facts?.spent ?? 0);
  else {
    const [min, max] = rangeOf(own);
    const picked = context.picks?.[held.key];
    const chosen = typeof picked === "number" ? Math.max(min, Math.min(max, Math.floor(picked))) : min;
    // What does not make up a whole step is not spent.
    own.spent = chosen - (chosen % Number(held.rule.cost.find(({ step }) => step)?.step ?? 1));
  }
  return own;
}

/** The rules whose moment this is, whether or not their conditions hold. */
export function rulesAt<C extends Character, S>(
  vocabulary: Vocabulary,
  context: Context<C, S>,
  always = true,
): RuleContext<C, S>[] {
  const found: RuleContext<C, S>[] = [];
  const { moment } = context;
  const isDue = (rule: Rule): boolean =>
    rule.when.type === moment || (always && rule.when.type === "always" && bearsOn(vocabulary, rule, moment));
  for (const held of rulesWhere(vocabulary, context.self, always ? moment : `only ${moment}`, isDue)) {
    const { rule, holder } = held;
    if (isAboutItem(vocabulary, rule, holder.type) && context.item !== holder.id) continue;
    const own = ruleContext(vocabulary, context, held);
    if (vocabulary.of("when", rule.when).matches?.(rule.when, own) ?? true) found.push(own);
  }
  return found;
}

export const factHolds = (context: RuleContext, word: Word): boolean =>
  context.vocabulary.of("if", word).holds(word, context) !== (word.not === true);

export const conditionsHold = (context: RuleContext): boolean =>
  context.held.rule.if.every((word) => factHolds(context, word));

export const isOptional = ({ vocabulary, held: { rule } }: RuleContext): boolean => mustBePicked(vocabulary, rule);

/** Picked, and with PM if it is a number. */
export function isPicked({ picks, held }: RuleContext): boolean {
  const pick = picks?.[held.key];
  return pick !== undefined && pick !== false;
}

const NOWHERE: Snapshot = {
  characters: new Map(),
  fights: [],
  clock: { now: 0, world: "", turnSeconds: 1 },
  settings: {},
};

/** A moment that concerns one character and nothing else of the world. */
export const contextAlone = (self: Character, moment: string, more?: Partial<Context>): Context => ({
  snapshot: NOWHERE,
  self,
  moment,
  ...more,
});
