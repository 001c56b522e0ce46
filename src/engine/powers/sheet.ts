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

export function sheetOf(vocabulary: Vocabulary, character: RuleHolder & { system: object }): SheetRules {
  // The cast: reading has made sure that such a rule's facts and names look only at what is stored.
  const moment = contextAlone(character as Character, "always");
  const [changes, words]: [SheetChange[], Word[]] = [[], []];
  for (const held of sheetRules(vocabulary, character)) {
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
