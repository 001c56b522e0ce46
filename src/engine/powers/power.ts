/** A rule that is a button: whom it is used on, what stands against it, and its price. */
import type { Game } from "#engine/game.ts";
import { present, Impossible, object, type Procedure } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Phrase } from "#engine/text.ts";
import { rulesOf, ruleScene, conditionsHold } from "./held.ts";
import { priceOf } from "./price.ts";
import { labelOf, type Rule } from "./rule.ts";
import { beginUse, keeping, type Use } from "./use.ts";
import type { Scene, Vocabulary, RuleScene } from "./vocabulary.ts";

export interface PowerChoice {
  who: string;
  /** The rule's key. */
  power: string;
  /** The PM chosen, where the rule has a range. */
  spent?: number;
  targets?: readonly string[];
  facts?: Scene["facts"];
  /** Others who stand close enough to bear on it. */
  near?: readonly string[];
  /** The switches that are ticked for this use. */
  picks?: Scene["picks"];
}

/** Whether a power is used on others, who must be chosen. */
export const hasTargets = (vocabulary: Vocabulary, { to }: Rule): boolean =>
  to !== null && vocabulary.of("to", to).who !== "self";

/** A power as it would be used, for its dialog and for its procedure. */
export function planPower(
  game: Game,
  snapshot: Snapshot,
  choice: PowerChoice,
): { scene: RuleScene; targets: readonly string[] } {
  const { vocabulary } = game;
  const self = present(snapshot, choice.who);
  const held = rulesOf(vocabulary, self).find(({ key, rule }) => key === choice.power && rule.when.type === "use");
  if (!held) throw new Impossible("Rule.Refused.gone");
  const facts = { itemType: held.holder.type, ...(choice.near?.length && { near: [...choice.near] }), ...choice.facts };
  const picks = { ...choice.picks, [held.key]: choice.spent ?? true };
  const on = ([first = "", ...rest]: readonly string[]): RuleScene => {
    const other = snapshot.characters.get(first);
    const scene = { snapshot, self, other, moment: "use", item: held.holder.id, facts, picks };
    return ruleScene(vocabulary, scene, held, 1 + rest.length);
  };
  if (!hasTargets(vocabulary, held.rule)) return { scene: on([]), targets: [self.id] };
  // A power against the undead passes over the living in its area.
  const own = held.rule.to && vocabulary.of("to", held.rule.to).withSelf ? [self.id] : [];
  const chosen = [...new Set([...own, ...(choice.targets ?? [])])];
  const fitting = chosen.filter((who) => conditionsHold(on([who])));
  const targets = fitting.length ? fitting : chosen;
  return { scene: on(targets), targets };
}

/** What the rules have against a power as it is planned. */
export function objectionsTo(game: Game, scene: RuleScene, price = priceOf(game.vocabulary, scene, [scene])): Phrase[] {
  const { self, held } = scene;
  const slots = { power: labelOf(held) };
  const reasons: (Phrase | false)[] = [
    !game.canAct(self) && { key: "Rule.Refused.down", about: self.id },
    !conditionsHold(scene) && { key: "Rule.Refused.conditions", slots },
  ];
  return [
    ...reasons.filter((reason) => reason !== false),
    ...(game.vocabulary.grammar.objections?.(scene) ?? []),
    ...price.objections,
  ];
}

/** Uses a power: pays for it under the key "cost", and rolls its amounts. `landings` then gives what it does. */
export function* usePower(game: Game, snapshot: Snapshot, choice: PowerChoice): Procedure<Use> {
  const { scene, targets } = planPower(game, snapshot, choice);
  const { self } = scene;
  const price = priceOf(game.vocabulary, scene, [scene]);
  yield* object(...objectionsTo(game, scene, price));
  const { grammar } = game.vocabulary;
  const fizzled = grammar.fizzles && (yield* grammar.fizzles(scene));
  const use = { ...(yield* beginUse(scene, fizzled ? [] : targets)), mana: price.mana, ...(fizzled && { fizzled }) };
  const changes = [...price.changes, ...keeping(scene, use)];
  return {
    outcome: use,
    changes: changes.length ? [{ who: self.id, key: "cost", changes, cost: true }] : [],
    tallies: price.tallies,
  };
}
