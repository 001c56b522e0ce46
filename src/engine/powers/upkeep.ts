import { endEffect, type Change } from "#engine/change.ts";
import type { Character, Effect } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import { Plan } from "#engine/plan.ts";
import type { Application } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { isLaterTurn, lastTurnOf } from "#engine/turns.ts";
import { ruleContext } from "./held.ts";
import { keepsNothing } from "./kept.ts";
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

/** The PM that were chosen for a power that is paid for each turn; 0 for any other effect. */
export const manaToKeep = ({ flags }: Effect): number => (flags.upkeep as Partial<Upkeep> | undefined)?.spent ?? 0;

/** What became of a power that was being kept up. Unless it says why it `ended`, one that is not `paid` could not be. */
export interface KeptUp {
  /** The id of the effect that keeps it up. */
  effect: string;
  name: string;
  paid: boolean;
  ended?: "expired" | "empty";
}

/** What a character pays for as its turn starts, oldest first, and what ends instead, each under `upkeep<effect>`. */
export function upkeepOf(
  game: Game,
  snapshot: Snapshot,
  character: Character,
): { changes: Application[]; told: KeptUp[] } {
  const { vocabulary } = game;
  const [changes, told]: [Application[], KeptUp[]] = [[], []];
  // A turn that is played late owes nothing for what was begun in it.
  const turn = lastTurnOf(character);
  const due = character.effects.filter(({ active, flags }) => active && flags.keeps && isLaterTurn(turn, flags));
  for (const effect of due) {
    const { id, name } = effect;
    const change = (own: Change[]): unknown => changes.push({ who: character.id, key: `upkeep${id}`, changes: own });
    const end = (ended?: KeptUp["ended"]): void => {
      change([endEffect(effect)]);
      told.push({ effect: id, name, paid: false, ...(ended && { ended }) });
    };
    const upkeep = effect.flags.upkeep as Upkeep | undefined;
    if ((upkeep?.turns ?? 2) < 2) end("expired");
    else if (keepsNothing(snapshot, character.id, effect)) end("empty");
    else if (upkeep?.cost) {
      const { cost, type, item, facts, spent, targets, turns } = upkeep;
      const self = new Plan(game, snapshot, character, "").add(changes.flatMap((one) => one.changes)).character;
      const held = {
        key: id,
        rule: ruleWith({ when: { type: "use" }, cost, do: [] }),
        holder: { id, type, name, level: 1 },
      };
      const context = { snapshot, self, moment: "use", item, facts, picks: { [id]: spent } };
      const price = priceOf(vocabulary, context, [ruleContext(vocabulary, context, held, targets)]);
      if (price.objections.length) {
        end();
        continue;
      }
      const paid = [...price.changes];
      if (turns) paid.push({ op: "set", effect: id, path: "flags.upkeep.turns", value: turns - 1 });
      if (paid.length) change(paid);
      told.push({ effect: id, name, paid: true });
    }
  }
  return { changes, told };
}
