/** What the rules of both sides do to an attack or a harmful spell, and how a target may pay to react. */
import { hasStatus } from "#engine/character.ts";
import { sameJson } from "#engine/json.ts";
import { aimedAtOther, modifiersIn, wordsAt, rulesInForce, modifierTerms, modified } from "#engine/powers/modifiers.ts";
import { isOptional } from "#engine/powers/held.ts";
import { pickedRules, pickedPrice, orderFor, type Offer } from "#engine/powers/offers.ts";
import { picksFor, reactionsAt, type Reaction } from "#engine/powers/reactions.ts";
import { priceOf as priceOfRules, joinPrices, payingContext } from "#engine/powers/price.ts";
import { labelOf } from "#engine/powers/rule.ts";
import type { Context, RuleContext, Price } from "#engine/powers/vocabulary.ts";
import { present, type Application } from "#engine/procedure.ts";
import { canAct } from "#age/harm/rules/fallen.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { partOf, type Part } from "#age/rules/parts.ts";
import type { TestChoices, TestSetup } from "#age/test/rules/roll-test.ts";
import { testContext } from "#age/test/rules/test-terms.ts";
import type { Strike } from "./strike.ts";
import type { Target } from "./targets.ts";
import { VOCABULARY } from "#age/vocabulary.ts";

type Declared = Pick<Strike, "by" | "item" | "facts" | "picks">;

export const strikeContext = (
  snapshot: AgeSnapshot,
  who: string,
  { item, facts, picks }: Declared,
  target?: string | null,
): Context => ({
  snapshot,
  self: present(snapshot, who),
  other: snapshot.characters.get(target ?? ""),
  moment: "attacking",
  item,
  facts,
  picks,
});

const defenceContext = (
  snapshot: AgeSnapshot,
  who: string,
  { by = "", facts }: Declared,
  reaction?: Reaction,
): Context => ({
  snapshot,
  self: present(snapshot, who),
  other: snapshot.characters.get(by),
  moment: "defending",
  facts,
  picks: picksFor(reaction),
});

const ON_BLOW = ["reduction", "damageTaken"];

/** The parts that some rules add to the damage. */
const addedParts = (rules: readonly RuleContext[], weapon: boolean): Part[] =>
  [
    ...modifiersIn(rules, "damage").flatMap(({ label, how, value: flat, dice, word }) =>
      how === "add" ? { ...partOf({ flat, dice }, word), name: label.name } : [],
    ),
    ...wordsAt(rules, "extraDamage").flatMap(({ word, context }) =>
      weapon || word.with !== "weapons"
        ? { ...partOf(context.amount(word.amount), word), name: labelOf(context.held) }
        : [],
    ),
  ].filter(({ dice, bonus }) => dice.length || bonus);

/** Enters in each target what rules do against it. Gives the further parts of the damage. */
export function applyRulesToTargets(
  snapshot: AgeSnapshot,
  who: string,
  declared: Declared,
  targets: readonly Target[],
  weapon: boolean,
): Part[] {
  const each = (targets.length ? targets : [null]).map((target) => {
    const context = strikeContext(snapshot, who, declared, target?.who);
    const mirror = target?.who ? defenceContext(snapshot, target.who, declared) : undefined;
    const rules = rulesInForce(VOCABULARY, { ...context, mirror });
    const theirs = mirror ? rulesInForce(VOCABULARY, { ...mirror, mirror: context }) : [];
    if (!target) return addedParts(rules, weapon);
    if (weapon) target.terms.push(...modifierTerms(0, modifiersIn(rules, "attack")));
    if (target.defense !== null) target.defense = Math.floor(modified(target.defense, modifiersIn(theirs, "defense")));
    const modifiers = [
      ...modifiersIn(theirs, ...ON_BLOW),
      ...modifiersIn(rules, "otherReduction").map((one) => ({ ...one, word: { ...one.word, value: "reduction" } })),
      ...modifiersIn(rules, "damage").filter(({ how }) => how !== "add"),
    ];
    if (modifiers.length) target.modifiers = modifiers;
    return addedParts(rules, weapon);
  });
  // Twin rules add twice, so a part is known by what it is and by which of its twins it is.
  const keyed = each.map(
    (parts) =>
      new Map(
        parts.map((part, at) => [
          JSON.stringify([part, parts.slice(0, at).filter((one) => sameJson(one, part)).length]),
          part,
        ]),
      ),
  );
  return [...new Map(keyed.flatMap((parts) => [...parts]))].map(([key, part]) => {
    const only = keyed.flatMap((parts, index) => (parts.has(key) ? index : []));
    return only.length < keyed.length ? { ...part, only } : part;
  });
}

/** One price for all that was picked: for a strike's test, for paying, and against any of its targets. */
export function pickedFor(
  snapshot: AgeSnapshot,
  who: string,
  strike: Declared & Pick<Strike, "targets">,
  { attribute, focus }: Pick<TestSetup, "attribute" | "focus">,
  kind: TestChoices["kind"],
): Price {
  const { picks = {}, facts, targets } = strike;
  if (!Object.keys(picks).length) return joinPrices([]);
  const own = strikeContext(snapshot, who, strike);
  const testing = { ...testContext(present(snapshot, who), { attribute, sharedFocus: focus, kind, picks }), snapshot };
  const aimed = targets.length ? targets.map((target) => strikeContext(snapshot, who, strike, target.who)) : [own];
  const rules = [
    ...pickedRules(VOCABULARY, testing).filter(({ moment }) => moment === "testing"),
    ...(facts ? aimed : [payingContext(own)]).flatMap((context) => pickedRules(VOCABULARY, context)),
  ];
  return priceOfRules(VOCABULARY, facts ? own : payingContext(own), [
    ...new Map(rules.map((one) => [one.held.key, one])).values(),
  ]);
}

/** The rules that a target could pay for against a strike. */
export function reactionsTo(snapshot: AgeSnapshot, strike: Declared, who: string | null): Offer[] {
  const character = snapshot.characters.get(who ?? "");
  if (!character || !strike.facts || !canAct(character) || hasStatus(character, "surprised")) return [];
  return reactionsAt(VOCABULARY, defenceContext(snapshot, character.id, strike)).filter(
    ({ order }) => order !== "never",
  );
}

/** A target once it has reacted so. Its verdict is to be judged again. */
export function reacting<T extends Target>(snapshot: AgeSnapshot, strike: Declared, target: T, reaction: Reaction): T {
  // Its rules that cost nothing were counted as the strike was made.
  const context = defenceContext(snapshot, target.who ?? "", strike, reaction);
  const own = rulesInForce(VOCABULARY, context).filter(isOptional);
  const against = aimedAtOther(VOCABULARY, context).filter(isOptional);
  const defense = target.defense === null ? null : Math.floor(modified(target.defense, modifiersIn(own, "defense")));
  return {
    ...target,
    defense,
    terms: [...target.terms, ...modifierTerms(0, modifiersIn(against, "attack"))],
    modifiers: [...(target.modifiers ?? []), ...modifiersIn(own, ...ON_BLOW), ...modifiersIn(against, "damage")],
    reaction,
  };
}

export const reactionKey = (index: number): string => `reaction${index}`;

/** What a target's reaction costs it. */
export function reactionCost(
  snapshot: AgeSnapshot,
  strike: Declared,
  { who, reaction }: Target,
  index: number,
): Application[] {
  if (!who || !snapshot.characters.has(who) || !reaction || reaction === "open") return [];
  const { changes } = pickedPrice(VOCABULARY, defenceContext(snapshot, who, strike, reaction));
  return changes.length ? [{ who, key: reactionKey(index), changes, cost: true }] : [];
}

/** The same for those that standing orders chose. A card's author writes its state, so no other is charged. */
export const orderedReactions = (snapshot: AgeSnapshot, strike: Strike): Application[] =>
  strike.targets.flatMap((target, index) => {
    const { who, reaction } = target;
    const character = snapshot.characters.get(who ?? "");
    const ordered = character && reaction && reaction !== "open" && orderFor(character, reaction.key) === "always";
    return ordered ? reactionCost(snapshot, strike, target, index) : [];
  });
