/** What an attack and a spell share as actions: the reactions that they wait for, and how they land. */
import { reactionWith } from "#engine/powers/reactions.ts";
import { reactionOptions, type Action, type Step } from "#engine/action/action.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import type { NamedStunt } from "#age/stunts/rules/buy.ts";
import { reactionsTo } from "./strike-powers.ts";
import { hasResisted, readyTargets, strikeApplications, targetKey } from "./strike-landing.ts";
import { ifItHelps, react, type Strike, type StrikePlan } from "./strike.ts";

/** A strike before its dice, with the stunts that a standing order buys. */
export type OrderedStrike = StrikePlan & { stunts?: readonly NamedStunt[] };

export const REACTION: Step<Strike, AgeSnapshot> = {
  waits: ({ targets }) => targets.flatMap(({ who, reaction }, at) => (who && reaction === "open" ? { at, who } : [])),
  /** An amount that would change nothing is not offered. */
  options(snapshot, _origin, strike, at) {
    const all = reactionOptions(reactionsTo(snapshot, strike, strike.targets[at]?.who ?? null));
    const helping = all.filter(({ offer, spent }) => ifItHelps(snapshot, strike, at, reactionWith(offer, spent)));
    return [...helping, { id: "none" }];
  },
  take: (snapshot, _origin, strike, at, { option, spent }) =>
    react(snapshot, strike, at, option === "none" ? undefined : option, spent),
};

export const STRIKE = {
  targets: ({ targets }) => targets.map(({ who }) => who),
  keyOf: targetKey,
  lands(snapshot, origin, strike, rows) {
    const ready = readyTargets(strike).filter((at) => rows.includes(at));
    return strikeApplications(snapshot, strike, origin, ready);
  },
  succeeds(strike, at) {
    const target = strike.targets[at];
    return target ? target.hit === true && !hasResisted(strike, target) : strike.record.outcome.success === true;
  },
} satisfies Partial<Action<never, OrderedStrike, Strike, AgeSnapshot>>;

export const narrowStrike = <Plan extends StrikePlan>(plan: Plan, at: number): Plan => ({
  ...plan,
  targets: plan.targets.slice(at, at + 1),
  parts: plan.parts.flatMap(({ only, ...part }) => (only && !only.includes(at) ? [] : part)),
});
