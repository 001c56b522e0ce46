import { endEffect, type Change } from "#engine/change.ts";
import type { Character } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import { Plan } from "#engine/plan.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { ruleContext } from "./held.ts";
import { priceOf } from "./price.ts";
import { ruleWith, type Word } from "./rule.ts";
import type { Context } from "./vocabulary.ts";

/** What `keeping` leaves in the flags of a power that is paid for each turn. */
interface Upkeep {
  cost: Word[];
  spent: number;
  targets: number;
  type: string;
  item?: string;
  /** The turns that it may still be kept up for, counting the one that is paid. */
  turns?: number | null;
  facts: Context["facts"];
}

/** What a character pays for as its turn starts, oldest first, and what it drops for want of the price. */
export function upkeepOf(game: Game, snapshot: Snapshot, character: Character): Change[] {
  const { vocabulary } = game;
  let self = character;
  return character.effects.flatMap((effect): Change[] => {
    const upkeep = effect.flags.upkeep as Upkeep | undefined;
    if (!effect.active || !upkeep?.cost) return [];
    const rule = ruleWith({ when: { type: "use" }, cost: upkeep.cost, do: [] });
    const held = { key: effect.id, rule, holder: { id: effect.id, type: upkeep.type, name: effect.name, level: 1 } };
    const context = {
      snapshot,
      self,
      moment: "use",
      item: upkeep.item,
      facts: upkeep.facts,
      picks: { [effect.id]: upkeep.spent },
    };
    const price = priceOf(vocabulary, context, [ruleContext(vocabulary, context, held, upkeep.targets)]);
    if (price.objections.length || (upkeep.turns ?? 2) < 2) return [endEffect(effect)];
    self = new Plan(game, snapshot, self, "").add(price.changes).character;
    if (!upkeep.turns) return price.changes;
    return [...price.changes, { op: "set", effect: effect.id, path: "flags.upkeep.turns", value: upkeep.turns - 1 }];
  });
}
