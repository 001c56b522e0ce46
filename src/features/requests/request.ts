import { Refusal } from "#host/notices.ts";
import { rulesetOf, type RulesetId } from "#host/ruleset.ts";
import { t } from "#host/text.ts";

export function requireNarrator(): void {
  if (!game.user.isGM) throw new Refusal("Request.NarratorOnly");
}

/** One actor or a list of them from a macro, which must be in the world and of one ruleset. */
export function readActors(given: unknown, ruleset: RulesetId): Actor[] {
  const fits = (one: unknown): one is Actor =>
    one instanceof foundry.documents.Actor && !one.pack && rulesetOf(one)?.id === ruleset;
  const actors = [...new Set([given].flat())];
  if (!actors.length) throw new Refusal("Request.Nobody");
  if (!actors.every(fits)) throw new Refusal("Request.NotActors", { ruleset: t(`Ruleset.${ruleset}`) });
  return actors;
}
