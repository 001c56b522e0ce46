/** K14: what takes a turn's action or its movement, and how many a character has. */
import type { Change } from "#engine/change.ts";
import { hasStatus, type Character } from "#engine/character.ts";
import { contextAlone, conditionsHold, ruleContext, rulesWhere } from "#engine/powers/held.ts";
import { wordsAt } from "#engine/powers/modifiers.ts";
import type { Rule } from "#engine/powers/rule.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { takeAction, type ActionKind, type TurnActions } from "#engine/turn-actions.ts";
import type { AlphaCharacter } from "./character.ts";

/** What an extra action may be: anything, or only an Ataque Especial. */
export const EXTRA_KINDS = ["any", "special"] as const;

/** The tally of those Ataques Especiais. */
export const EXTRA_SPECIAL = "extraSpecial";

/** How many more actions of a kind a character's rules give it in each turn. */
export function extraActions(vocabulary: Vocabulary, self: Character, kind: (typeof EXTRA_KINDS)[number]): number {
  const givesAny = (rule: Rule): boolean =>
    rule.when.type === "always" && rule.do.some(({ type }) => type === "action");
  const rules = rulesWhere(vocabulary, self, "extra actions", givesAny)
    .map((held) => ruleContext(vocabulary, contextAlone(self, "standing"), held))
    .filter(conditionsHold);
  let count = 0;
  for (const { word, context } of wordsAt(rules, "action"))
    if (word.kind === kind) count += Math.max(0, Math.floor(context.amount(word.amount).flat));
  return count;
}

export const actionsOf = (vocabulary: Vocabulary, character: AlphaCharacter): TurnActions => ({
  ...character.system.actions,
  extra: extraActions(vocabulary, character, "any"),
  halved: hasStatus(character, "slowed"),
});

const kindsIn = ({ cost }: Rule): unknown[] => cost.flatMap(({ type, kind }) => (type === "action" ? kind : []));

/** The most that using a rule takes. */
export function takenBy(rule: Rule): ActionKind {
  const kinds = kindsIn(rule);
  if (!kinds.length || kinds.includes("major")) return "major";
  return kinds.includes("minor") ? "minor" : "free";
}

/** The action that an attack, a spell or a power takes, unless its rule's cost says what it takes. */
export const usualAction = (snapshot: Snapshot, who: string, rule?: Rule): Change[] =>
  rule && kindsIn(rule).length ? [] : takeAction(snapshot, who, "major");
