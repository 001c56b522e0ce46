import { flagOf, write } from "../foundry/documents.ts";
import { attempt } from "../notices.ts";
import { playTurnEvent } from "../table/events.ts";
import { secondsToNextRound } from "../table/fights.ts";
import { onNarrator } from "../table/queue.ts";
import { featuresOf, rulesetOf } from "../ruleset.ts";
import { SYSTEM_ID } from "../system.ts";

type Base = foundry.documents.Combat;

const rankOf = (combatant: Combatant): number[] => [
  combatant.initiative ?? -Infinity,
  ...((flagOf(combatant, "ties") ?? []) as number[]),
];

export class FacanhaCombat extends foundry.documents.Combat {
  /** Each combatant rolls through its ruleset's own roll path. The tracker is public, so only hidden ones roll in secret. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      const actor = combatant?.isOwner && combatant.actor;
      if (!actor) continue;
      const feature = featuresOf(rulesetOf(actor)).find(({ initiative }) => initiative);
      const result = await attempt(() => feature?.initiative?.(actor, combatant.hidden ? "gm" : "public"));
      if (!result) continue;
      const rank = { initiative: result.total, [`flags.${SYSTEM_ID}.ties`]: result.ties };
      // A new order moves the turn's index, which must not count as turns taken.
      await write(combatant, rank, { turnEvents: false });
    }
    return this;
  }

  /** Foundry calls this unbound. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    const [first, second] = [rankOf(a), rankOf(b)];
    const index = first.findIndex((value, at) => value !== (second[at] ?? value));
    return index < 0 ? ((a.id ?? "") < (b.id ?? "") ? -1 : 1) : (second[index] ?? 0) - (first[index] ?? 0);
  }

  /** Foundry moves the clock by `roundTime` with each round. Ours moves it once for a round, and never back. */
  private async withRoundTime(seconds: number, move: () => Promise<unknown>): Promise<this> {
    const usual = CONFIG.time.roundTime;
    CONFIG.time.roundTime = seconds;
    await move().finally(() => (CONFIG.time.roundTime = usual));
    return this;
  }

  override nextRound(): Promise<this> {
    return this.withRoundTime(this.started ? secondsToNextRound(this) : 0, () => super.nextRound());
  }

  override previousRound(): Promise<this> {
    return this.withRoundTime(0, () => super.previousRound());
  }

  private tell(name: "startTurn" | "endTurn", { actor }: Combatant, { round }: { round: number }): void {
    if (actor) onNarrator(() => playTurnEvent({ name, who: actor.uuid, fight: this.id ?? "", round }));
  }

  protected override async _onStartTurn(...args: Parameters<Base["_onStartTurn"]>): Promise<void> {
    await super._onStartTurn(...args);
    this.tell("startTurn", ...args);
  }

  protected override async _onEndTurn(...args: Parameters<Base["_onEndTurn"]>): Promise<void> {
    await super._onEndTurn(...args);
    this.tell("endTurn", ...args);
  }
}
