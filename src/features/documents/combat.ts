import { rollInitiatives } from "#features/battle/initiative.ts";
import { closeEncounters } from "#features/battle/summary.ts";
import { byPoint } from "#engine/time.ts";
import { playTurnEvent } from "#host/executor/events.ts";
import { pointOf } from "#host/executor/fights.ts";
import { onNarrator } from "#host/executor/queue.ts";
import { noteDeletion } from "#host/foundry/deletions.ts";

type Base = foundry.documents.Combat;

export class FacanhaCombat extends foundry.documents.Combat {
  static override deleteDocuments(
    ...args: Parameters<typeof Combat.deleteDocuments>
  ): ReturnType<typeof Combat.deleteDocuments> {
    return noteDeletion(super.deleteDocuments(...args));
  }

  protected override async _preDelete(...args: Parameters<Base["_preDelete"]>): Promise<boolean | void> {
    if ((await super._preDelete(...args)) === false) return false;
    if (game.user.isGM) await closeEncounters(this);
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    await rollInitiatives(this, [ids].flat());
    return this;
  }

  /** Foundry calls this unbound. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    return byPoint(pointOf(a), pointOf(b));
  }

  /** Foundry would move the clock by `roundTime`, before or after a client hears of the round. The executor does it. */
  private async withClockStill(move: () => Promise<unknown>): Promise<this> {
    const usual = CONFIG.time.roundTime;
    CONFIG.time.roundTime = 0;
    await move().finally(() => (CONFIG.time.roundTime = usual));
    return this;
  }

  override nextRound(): Promise<this> {
    return this.withClockStill(() => super.nextRound());
  }

  override previousRound(): Promise<this> {
    return this.withClockStill(() => super.previousRound());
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
