import type { Feature } from "../feature.ts";
import { flagOf, write } from "../foundry/documents.ts";
import { attempt } from "../notices.ts";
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

  /** Foundry has one round length for the world, while ours follows the first combatant's ruleset. */
  private useRoundLength(): this {
    CONFIG.time.roundTime = rulesetOf(this.combatants.contents[0]?.actor)?.roundSeconds() ?? CONFIG.time.roundTime;
    return this;
  }

  override nextRound(): Promise<this> {
    return super.nextRound.call(this.useRoundLength()) as Promise<this>;
  }

  override previousRound(): Promise<this> {
    return super.previousRound.call(this.useRoundLength()) as Promise<this>;
  }

  private tell(event: Extract<keyof Feature, `onTurn${string}` | "onCombatEnd">, actor: Actor | null): void {
    if (!actor) return;
    onNarrator(async () => {
      for (const feature of featuresOf(rulesetOf(actor))) await feature[event]?.(actor, this);
    });
  }

  protected override async _onStartTurn(...args: Parameters<Base["_onStartTurn"]>): Promise<void> {
    await super._onStartTurn(...args);
    this.tell("onTurnStart", args[0].actor);
  }

  protected override async _onEndTurn(...args: Parameters<Base["_onEndTurn"]>): Promise<void> {
    await super._onEndTurn(...args);
    this.tell("onTurnEnd", args[0].actor);
  }

  protected override _onDelete(...args: Parameters<Base["_onDelete"]>): void {
    super._onDelete(...args);
    if (this.round) for (const combatant of this.combatants) this.tell("onCombatEnd", combatant.actor);
  }
}
