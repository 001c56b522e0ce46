/** The world of one fight of a forecast, in which every step is played. */
import { playPlanned } from "#engine/action/play.ts";
import { evenShare } from "#engine/allies.ts";
import { isStanding, type Character } from "#engine/character.ts";
import { Memory } from "#engine/memory.ts";
import type { Write } from "#engine/play.ts";
import { Impossible } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Move, Side, Simulation } from "./fighting.ts";

export interface Initiative {
  total: number;
  ties: readonly number[];
}

export class Arena extends Memory {
  /** Those who have been written since it was last emptied. */
  readonly touched = new Set<string>();

  /** It starts with the characters of another world. */
  constructor(
    start: Memory,
    protected readonly simulation: Simulation,
    private readonly sides: ReadonlyMap<string, Side>,
    seed: number,
    game = start.game,
  ) {
    super(game, start.snapshot.settings, { seed });
    this.takeOver(start);
    this.play.onStore = (write) => this.noteWrite(write);
    const alliesOn: Snapshot["alliesOn"] = (who, _foe, counts) => this.alliesOf(who, counts);
    this.play.snapshot = { ...this.snapshot, alliesOn };
  }

  protected noteWrite({ after }: Write): void {
    this.touched.add(after.id);
  }

  private alliesOf(who: string, counts: (ally: Character) => boolean): Character[] {
    const { characters } = this.snapshot;
    const sideOf = (id: string): Side | undefined =>
      this.sides.get(id) ?? this.sides.get(characters.get(id)?.owner ?? "");
    const others = [...characters.values()].filter((one) => one.id !== who && isStanding(one));
    const allies = others.filter(({ id }) => sideOf(id) === sideOf(who));
    return evenShare(allies.filter(counts), others.length - allies.length);
  }

  rollInitiative(who: string): Initiative {
    return this.ask(this.simulation.initiative(this.snapshot, who));
  }

  /** Plays a move to its end, and gives the targets on whom it failed; undefined if a rule stands against it. */
  playMove(move: Move, who: string, targets: readonly string[], together: number): readonly string[] | undefined {
    const { action } = move;
    try {
      const { plan, objections } = action.plan(this.snapshot, who, move.choices(targets, together));
      if (objections.length) return undefined;
      const state = playPlanned(this, action, who, plan);
      const rows = action.targets(state);
      if (move.on === "self" && !rows.length) return action.succeeds(state, 0) ? [] : targets;
      return targets.filter((one) => !rows.includes(one) || !action.succeeds(state, rows.indexOf(one), this.snapshot));
    } catch (error) {
      if (error instanceof Impossible) return undefined;
      throw error;
    }
  }
}
