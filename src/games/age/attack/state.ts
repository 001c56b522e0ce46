/** What the card of an attack or a spell stores: the strike, with each target as the card names it. */
import type { Card } from "#host/cards/card.ts";
import type { Subject } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { readyTargets, targetKey } from "./rules/strike-landing.ts";
import type { Strike } from "./rules/strike.ts";
import type { Target } from "./rules/targets.ts";
import { marginNeeded } from "#age/rules/test.ts";
import { ruleSettings } from "#age/data/settings.ts";
import { upgradeStunts } from "#age/stunts/picker.ts";

export type NamedTarget = Target & { subject: Subject | null };
export type StrikeState = Strike<NamedTarget>;

/** The places of the targets to whom the card can be applied. */
export function pendingTargets(card: Card<StrikeState>): number[] {
  const applied = card.entries.map(({ key }) => key);
  return readyTargets(card.state).filter((index) => !applied.includes(targetKey(index)));
}

export function upgradeStrike(stored: Data, card: Card): StrikeState {
  const state = upgradeStunts<StrikeState>(stored, card);
  return {
    ...state,
    targets: state.targets.map((target) => ({ ...target, who: target.subject?.uuid ?? null })),
    spell: state.spell && { ...state.spell, resistMargin: marginNeeded(false, ruleSettings()) },
  };
}
