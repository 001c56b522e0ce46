import type { Change } from "#engine/change.ts";
import { kindOverspent } from "#engine/turn-actions.ts";
import { readCharacter } from "#host/executor/snapshot.ts";
import { warn } from "#host/notices.ts";
import { say } from "#host/phrases.ts";
import { rulesetOf } from "#host/ruleset.ts";

/** Warns this user if the turn has no room for the actions that some changes take. Call it before they are applied. */
export function warnIfSpent(actor: Actor, changes: readonly Change[]): void {
  const rules = rulesetOf(actor)?.game;
  const kind = rules && kindOverspent(rules.actionsOf(readCharacter(rules, actor)), changes);
  if (kind) warn(say({ key: rules.spentWarnings[kind], about: actor.uuid }));
}
