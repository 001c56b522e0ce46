/** What a use comes to for each of its targets: the changes that land at once, and the effect that lasts. */
import { clamp } from "#engine/system.ts";
import { addEffect, type Change, type NewEffect } from "#engine/change.ts";
import type { Character, EffectFlags } from "#engine/character.ts";
import type { Application } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Phrase } from "#engine/text.ts";
import { chainTag } from "./chain.ts";
import { forTarget, namesTheirs } from "./fixed.ts";
import { isKept, outlastsUse } from "./idle.ts";
import { standingWords } from "./modifiers.ts";
import { ruleWith, type Rule, type Word } from "./rule.ts";
import { summonFlags } from "./summon.ts";
import { plainAmount } from "./stored.ts";
import { mendable, unhealedOf } from "./unhealed.ts";
import type { Vocabulary, Landing, Verb } from "./vocabulary.ts";
import type { Rolled, Use, Zone } from "./use.ts";

export const landsAtOnce = ({ lands, lasts }: Verb, { each }: Word, { until }: Rule): boolean =>
  Boolean(lands) && !(until && (lasts || each === "turn"));

export const spellFlags = ({ spell }: Use): EffectFlags => (spell === undefined ? {} : { spell });

export function keptKey({ key, targets, maker }: Use): string {
  const whom = targets.map(({ who }) => who).sort();
  return `${key}@${whom.join()}${maker ? ` ${maker.item}` : ""}`;
}

export const mustResist = ({ rule }: Use, { resistance }: Use["targets"][number]): boolean =>
  Boolean(rule.resisted) && !resistance;

function isImmune(vocabulary: Vocabulary, target: Character, word: Word): boolean {
  const status = vocabulary.of("do", word).inflicts?.(word);
  return status !== undefined && standingWords(vocabulary, target, "immune").some((one) => one.status === status);
}

/** Whether a target is immune to all that a use does. */
export const isImmuneToAll = (vocabulary: Vocabulary, target: Character, { rule }: Use): boolean =>
  rule.do.every((word) => isImmune(vocabulary, target, word) || vocabulary.of("do", word).escapes);

/** What a verb adds to the effect of a rule that lasts, if anything. */
function lastingPart(vocabulary: Vocabulary, word: Word): ReturnType<NonNullable<Verb["lasts"]>> | undefined {
  const verb = vocabulary.of("do", word);
  if (!outlastsUse(verb, word)) return undefined;
  if (verb.lasts) return verb.lasts(word);
  if (verb.lands) return { rules: [ruleWith({ when: { type: "turnStart" }, do: [{ ...word, each: "once" }] })] };
  return { rules: [ruleWith({ when: { type: "always" }, do: [word] })] };
}

export const leavesKeptEffect = (vocabulary: Vocabulary, rule: Rule): boolean =>
  isKept(vocabulary, rule) && rule.do.some((word) => lastingPart(vocabulary, word));

/** Says that its bearer is in a zone, and goes with it. */
export const insideEffect = (use: Pick<Use, "name" | "img" | "user" | "maker">, zone: Zone): NewEffect => {
  const { name, img, user, maker } = use;
  const source = { who: user, key: zone.key };
  return { name, img, flags: { named: true, inside: true, power: zone.power, maker, user, source } };
};

/** The effect that a lasting rule leaves on a target, if any of its verbs lasts. */
function effectOn(vocabulary: Vocabulary, snapshot: Snapshot, use: Use, target: Character): NewEffect | undefined {
  const { rule, key, user, name, img } = use;
  if (!rule.until) return undefined;
  const parts = rule.do.flatMap((word) =>
    isImmune(vocabulary, target, word)
      ? []
      : (lastingPart(vocabulary, forTarget(vocabulary, "do", word, target)) ?? []),
  );
  if ((!parts.length || isImmuneToAll(vocabulary, target, use)) && !use.zone) return undefined;
  const ending = vocabulary.of("until", rule.until).flags(rule.until, snapshot, target, use.length?.total ?? 0);
  const rules = parts.flatMap((part) => part.rules ?? []);
  const statuses = parts.flatMap((part) => part.statuses ?? []);
  if (use.zone) {
    const inside = insideEffect(use, use.zone);
    return { ...inside, statuses, flags: { ...inside.flags, ...(rules.length > 0 && { rules }) } };
  }
  const source = isKept(vocabulary, rule) && { source: { who: user, key: use.keptBy ?? keptKey(use) } };
  const flags = {
    ...summonFlags(vocabulary, use),
    named: true,
    power: key,
    maker: use.maker,
    user,
    ...(rules.length > 0 && { rules }),
    ...source,
    ...ending,
    ...spellFlags(use),
  };
  return { name, img, statuses, flags };
}

/** What a rolled amount comes to with a target's own numbers in it. */
function totalFor(
  vocabulary: Vocabulary,
  word: Word,
  sum: Rolled | null | undefined,
  target: Character,
): number | undefined {
  if (!sum || !namesTheirs(vocabulary, word.amount)) return sum?.total;
  const total = sum.total + plainAmount(forTarget(vocabulary, "do", word, target).amount).flat;
  return vocabulary.of("do", word).signed && !sum.faces.length ? total : Math.max(0, total);
}

/** The verbs of a use that land at once on one target, each with what it comes to. */
function landed(vocabulary: Vocabulary, snapshot: Snapshot, use: Use, index: number): [Word, Landing][] {
  const entry = use.targets[index];
  const target = entry && snapshot.characters.get(entry.who);
  if (!entry || !target || mustResist(use, entry)) return [];
  const resisted = entry.resistance?.resisted === true;
  const result = resisted ? (use.rule.resisted?.result ?? "cancels") : null;
  if (result === "cancels") return [];
  const targets = use.targets.map(({ who }) => who);
  return use.rule.do.flatMap((word, at): [Word, Landing][] => {
    const contest = entry.contests?.[at] ?? undefined;
    const total = contest?.amount ?? totalFor(vocabulary, word, use.amounts[at], target);
    if (!landsAtOnce(vocabulary.of("do", word), word, use.rule) || (resisted && total === undefined)) return [];
    let amount = Math.trunc((total ?? 0) / (result === "halves" ? 2 : 1));
    if (word.type === "heal" && use.chain && unhealedOf(target)) amount = clamp(mendable(target), 0, amount);
    return isImmune(vocabulary, target, word)
      ? []
      : [[word, { vocabulary, snapshot, target, targets, user: use.user, from: use, amount, contest }]];
  });
}

/** Why a use will do nothing to some of its targets, even if they do not resist. */
export function failuresOf(vocabulary: Vocabulary, snapshot: Snapshot, use: Use): Phrase[] {
  const unresisted = { ...use, rule: { ...use.rule, resisted: null } };
  return use.targets.flatMap(({ who }, index) =>
    landed(vocabulary, snapshot, unresisted, index).flatMap(([word, on]) => {
      const key = vocabulary.of("do", word).fails?.(word, on);
      return key ? { key, about: who } : [];
    }),
  );
}

/** What a use does to one target, once it has resisted or need not. The same effect is renewed, and never stacks. */
export function landing(vocabulary: Vocabulary, snapshot: Snapshot, use: Use, index: number): Change[] {
  const entry = use.targets[index];
  const target = entry && snapshot.characters.get(entry.who);
  if (!entry || !target || mustResist(use, entry)) return [];
  const changes = landed(vocabulary, snapshot, use, index).flatMap(
    ([word, on]) => vocabulary.of("do", word).lands?.(word, on) ?? [],
  );
  const spared = use.zone && insideEffect(use, use.zone);
  const effect = entry.resistance?.resisted ? spared : effectOn(vocabulary, snapshot, use, target);
  if (effect) changes.push(addEffect(effect));
  return changes.length && use.chain ? [...changes, chainTag(use.chain)] : changes;
}

/** What landing on one target gives back to whoever used the rule. */
export const returning = (vocabulary: Vocabulary, snapshot: Snapshot, use: Use, index: number): Change[] =>
  landed(vocabulary, snapshot, use, index).flatMap(([word, on]) => vocabulary.of("do", word).returns?.(word, on) ?? []);

export const targetKey = (index: number): string => `target${index}`;

/** What a use does to one target that is ready, and through that one to its user. */
export const landingsAt = (vocabulary: Vocabulary, snapshot: Snapshot, use: Use, index: number): Application[] =>
  [
    { who: use.targets[index]?.who ?? "", key: targetKey(index), changes: landing(vocabulary, snapshot, use, index) },
    { who: use.user, key: `back${index}`, changes: returning(vocabulary, snapshot, use, index) },
  ].filter(({ changes }) => changes.length);
