/** What one of a hazard's rules does to one victim. It has no user, so it is played as a rule that the victim uses on itself. */
import type { Character } from "#engine/character.ts";
import { conditionsHold, ruleContext } from "#engine/powers/held.ts";
import { filled } from "#engine/powers/read.ts";
import type { Rule, Word } from "#engine/powers/rule.ts";
import { isImmuneToAll } from "#engine/powers/landing.ts";
import { beginUse, type Rolled, type Use } from "#engine/powers/use.ts";
import type { RuleContext } from "#engine/powers/vocabulary.ts";
import type { Asking } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Hazard, HazardGame } from "./hazard.ts";
import type { HazardVerb } from "./words.ts";

export interface Meeting {
  rules: HazardGame;
  hazard: Hazard;
  snapshot: Snapshot;
  victim: Character;
}

const ownVerb = ({ words }: HazardGame, word: Word | undefined): HazardVerb | undefined =>
  words.verbs.find(({ type }) => type === word?.type);

function contextOf({ rules, hazard, snapshot, victim }: Meeting, rule: Rule): RuleContext {
  const { vocabulary } = rules.game;
  const verbs = rule.do.map((word) => filled(vocabulary, "do", ownVerb(rules, word)?.playedAs(word) ?? word));
  const holder = { id: "hazard", type: "", name: hazard.name || rule.name, img: hazard.img, level: 1 };
  const held = { key: `hazard:${hazard.rules.indexOf(rule)}`, rule: { ...rule, do: verbs, resisted: null }, holder };
  return ruleContext(vocabulary, { snapshot, self: victim, other: victim, moment: "use" }, held);
}

/** The places of the rules whose conditions a victim does not meet. */
export const exemptionsOf = (meeting: Meeting): number[] =>
  meeting.hazard.rules.flatMap((rule, index) => (conditionsHold(contextOf(meeting, rule)) ? [] : index));

function pastArmour({ rules, victim }: Meeting, word: Word | undefined, rolled: Rolled | null): Rolled | null {
  const total = word && rolled && ownVerb(rules, word)?.pastArmour?.(word, rolled.total, victim);
  if (!rolled || typeof total !== "number" || total === rolled.total) return rolled;
  const change = total - rolled.total;
  return { ...rolled, total, formula: `${rolled.formula} ${change < 0 ? "−" : "+"} ${Math.abs(change)}` };
}

/** Rolls a rule's amounts for a victim whose test, if it has one, is known. Null if nothing is left to land. */
export function* rollConsequence(meeting: Meeting, rule: Rule, resisted: boolean): Asking<Use | null> {
  if (resisted && rule.resisted?.result === "cancels") return null;
  const who = meeting.victim.id;
  const use = yield* beginUse(contextOf(meeting, rule), [who]);
  const amounts = use.amounts.map((rolled, at) => pastArmour(meeting, rule.do[at], rolled));
  // What does nothing to this victim is dropped, so that the card does not claim it.
  const counts = (word: Word, at: number): boolean =>
    (!resisted || Boolean(amounts[at])) &&
    !isImmuneToAll(meeting.rules.game.vocabulary, meeting.victim, { ...use, rule: { ...use.rule, do: [word] } });
  const kept = use.rule.do.map(counts);
  if (!kept.includes(true)) return null;
  // The card tells the test from its own record.
  const resistance = rule.resisted && { resisted, dice: [], says: { key: "Power.Resist" as const } };
  const verbs = use.rule.do.filter((_word, at) => kept[at]);
  return {
    ...use,
    rule: { ...use.rule, do: verbs, resisted: rule.resisted, until: resisted ? null : use.rule.until },
    amounts: amounts.filter((_rolled, at) => kept[at]),
    targets: [{ who, resistance }],
  };
}
