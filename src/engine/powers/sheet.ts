/** What rules that always hold do to the numbers of the sheet. Every preparation asks, so no other rule is read. */
import type { Character, EffectFlags } from "#engine/character.ts";
import { priorityOf, type NumericChange } from "#engine/terms.ts";
import {
  conditionsHold,
  effectRules,
  playable,
  ruleContext,
  contextAlone,
  sheetKeyOf,
  type RuleHolder,
} from "./held.ts";
import { labelOf, type HeldRule, type Rule, type Word } from "./rule.ts";
import type { Vocabulary } from "./vocabulary.ts";

const KINDS = { add: "add", multiply: "multiply", replace: "override" } as const;

/** `lasting` ones come from an effect or hold on a condition, and so will pass. */
export type SheetChange = NumericChange & { lasting: boolean };

/** A glance at stored data, which may be anything. A verb with no `value` takes the game's first. */
function maySetSheet(vocabulary: Vocabulary, stored: unknown): boolean {
  const rule = stored as Partial<Rule> | null;
  if (rule?.when?.type !== "always") return false;
  const sets = (word?: Word): unknown => {
    const verb = vocabulary.find("do", word?.type);
    return verb?.sheet ?? (word?.value ? vocabulary.find("value", word.value)?.key : verb?.modifies);
  };
  return Boolean(Array.isArray(rule.do) ? rule.do.some(sets) : sets(rule.do));
}

const ofItems = new WeakMap<object, HeldRule[]>();

function sheetRules(vocabulary: Vocabulary, { items, effects }: RuleHolder): HeldRule[] {
  const wanted = (stored: unknown): boolean => maySetSheet(vocabulary, stored);
  let found = ofItems.get(items);
  if (!found) ofItems.set(items, (found = itemRules(vocabulary, items, wanted)));
  return effects.length ? [...found, ...effectRules(vocabulary, effects).filter(({ rule }) => wanted(rule))] : found;
}

function itemRules(
  vocabulary: Vocabulary,
  items: RuleHolder["items"],
  wanted: (stored: unknown) => boolean,
): HeldRule[] {
  const found: HeldRule[] = [];
  for (const { id, type, name, img, active, system } of items) {
    const { rules, level = 1 } = system as { rules?: unknown; level?: number };
    if (active && Array.isArray(rules) && rules.some(wanted))
      found.push(...playable(vocabulary, rules, { id, type, name, img, level }, wanted));
  }
  return found;
}

export interface SheetRules {
  /** As Active Effects would say it, in their order. */
  changes: SheetChange[];
  /** The verbs that the game reads for itself. */
  words: Word[];
}

const readsNumbers = (vocabulary: Vocabulary, { rule }: HeldRule): boolean =>
  rule.if.some((word) => vocabulary.of("if", word).readsNumbers);

/** Whether a number of a character's sheet follows its others, as "+1 F at half PV" does. */
export const followsNumbers = (vocabulary: Vocabulary, character: RuleHolder): boolean =>
  sheetRules(vocabulary, character).some((held) => readsNumbers(vocabulary, held));

/** Such a rule is judged by the numbers that the other rules give. Only then is the `whole` character asked for. */
export function sheetOf(
  vocabulary: Vocabulary,
  character: RuleHolder & { system: object },
  whole = (): Omit<Character, "numbers"> => character as Character,
): SheetRules {
  const all = sheetRules(vocabulary, character);
  const plain = all.filter((held) => !readsNumbers(vocabulary, held));
  // The cast: reading has made sure that these rules' facts and names look only at what is stored.
  const first = effectOf(vocabulary, character as Character, plain);
  if (plain.length === all.length) return first;
  const self = whole();
  return effectOf(vocabulary, { ...self, numbers: vocabulary.grammar.numbersOf(self, first) }, all);
}

function effectOf(vocabulary: Vocabulary, character: Character, rules: readonly HeldRule[]): SheetRules {
  const moment = contextAlone(character, "always");
  const [changes, words]: [SheetChange[], Word[]] = [[], []];
  for (const held of rules) {
    const context = ruleContext(vocabulary, moment, held);
    if (!conditionsHold(context)) continue;
    for (const word of held.rule.do) {
      const { modifies: how, sheet } = vocabulary.of("do", word);
      if (sheet) words.push(word);
      const keys = how && sheetKeyOf(vocabulary, word);
      if (!keys) continue;
      const { flat } = context.amount(word.amount);
      const change = {
        name: labelOf(held),
        kind: KINDS[how],
        value: how === "multiply" ? flat : Math.trunc(flat),
        priority: priorityOf(KINDS[how]),
        lasting: !held.holder.type || held.rule.if.length > 0,
      };
      for (const key of [keys].flat()) changes.push({ key, ...change });
    }
  }
  return { changes: changes.sort((a, b) => a.priority - b.priority), words };
}

/** Whether an effect's coming or going may change a number of the sheet. */
export const bearsOnSheet = (vocabulary: Vocabulary, { rules }: EffectFlags): boolean =>
  rules?.some((rule) => maySetSheet(vocabulary, rule)) ?? false;
