/** An actor's powers, as sheets, macros and the narrator's panel list them. */
import { characterOf } from "#host/data/character.ts";
import { valueIn } from "#engine/json.ts";
import { powersOf } from "#engine/powers/offers.ts";
import type { HeldRule } from "#engine/powers/rule.ts";
import type { Game } from "#engine/game.ts";
import { present } from "#engine/procedure.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";

export type Power = ReturnType<typeof powersOf>[number];

/** The game that an actor plays, or a refusal. */
export function gameOf(actor: Actor | null | undefined): Game {
  const rules = characterOf(actor) && rulesetOf(actor)?.game;
  if (!rules) throw new Refusal("Plain.NoActor");
  return rules;
}

/** Its rules that are buttons, spells included. */
export function powersFor(actor: Actor): Power[] {
  const rules = gameOf(actor);
  const snapshot = snapshotOf(rules, [actor]);
  return powersOf(rules.vocabulary, snapshot, present(snapshot, actor.uuid));
}

/** A spell is cast from its own list. */
export const isSpell = (actor: Actor, { holder }: HeldRule): boolean =>
  Boolean(gameOf(actor).vocabulary.grammar.spells?.includes(holder.type));

/** A glance at what an item stores, whether or not it is in use. */
export function holdsPower(item: Item): boolean {
  const rules = valueIn(item.system, "rules");
  return Array.isArray(rules) && rules.some((rule: object) => valueIn(rule, "when.type") === "use");
}
