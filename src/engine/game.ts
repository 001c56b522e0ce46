import type { Fighting } from "#engine/battle/fighting.ts";
import type { Change, Update } from "./change.ts";
import type { Character } from "./character.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import type { Procedure } from "./procedure.ts";
import type { Snapshot } from "./snapshot.ts";
import type { CountedKind, TurnActions } from "./turn-actions.ts";

/** What the engine needs of a game. Both hosts use the same one. */
export interface Game<C extends Character = Character, Settings = unknown> {
  id: string;
  vocabulary: Vocabulary;
  readonly fighting: Fighting<C, Settings>;
  turnSeconds(settings: Settings): number;
  /** Works out a character's numbers. The data models derive theirs by the same rules. */
  prepare(character: Omit<C, "numbers">, settings: Settings): C["numbers"];
  /** The starts of the paths that `prepare` reads, besides items and effects. */
  prepares: readonly string[];
  /** Whether a character can hold someone, or keep a power up. */
  canAct(character: C): boolean;
  /** A character's actions in this turn, and the warnings that it has none of a kind left. Their texts have a {name}. */
  actionsOf(character: C): TurnActions;
  spentWarnings: Record<CountedKind, TextKey>;
  /**
   * What must follow and what no longer holds, after any change. It is asked again until it changes nothing, so
   * it says how things should be rather than what to toggle.
   */
  settle(character: C, update: Update<C>, snapshot: Snapshot<C, Settings>): Change[];
  /** Each of these runs once for a turn, however the tracker moves. */
  enterFight?(snapshot: Snapshot<C, Settings>, who: string): Procedure;
  startTurn?(snapshot: Snapshot<C, Settings>, who: string, turn: { fight: string; round: number }): Procedure;
  endTurn?(snapshot: Snapshot<C, Settings>, who: string): Procedure;
  leaveFight?(snapshot: Snapshot<C, Settings>, who: string): Procedure;
  /** What the time not yet charged does to everyone, where that takes dice. Countdowns run in `settle`. */
  passTime?(snapshot: Snapshot<C, Settings>): Procedure;
}
