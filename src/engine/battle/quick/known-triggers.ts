/** What a write sets off, kept for the next time that the same two characters are in the same stances. */
import { once } from "#engine/battle/appraisal.ts";
import { moved } from "#engine/change.ts";
import type { Game } from "#engine/game.ts";
import type { Write } from "#engine/play.ts";
import { triggeredBy, type Triggered } from "#engine/powers/triggers.ts";
import { run, type Application, type Result } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { bondsOf } from "./known-moves.ts";
import { newTree, type Recall, type Thrower, type Tree } from "./recall.ts";
import { isDated, type Reading } from "./stances.ts";

/** A write that sets nothing off has no result. */
interface SetOff {
  result?: Result<Triggered>;
}

/** Nobody reads the cards of these fights. */
const UNTOLD: Triggered = { uses: [], offered: [], upkeep: [], stopped: false };

export class KnownTriggers {
  private readonly known = new Map<string, Map<number, Tree<SetOff>>>();

  constructor(
    private readonly game: Game,
    private readonly recall: Recall,
    private readonly ready: (applications: Application[], snapshot: Snapshot) => Application[],
  ) {}

  /** `other` is whoever struck, or holds the zone that the written character is in. Null says that it must be played. */
  of(world: Thrower, write: Write, self: Reading, other: Reading): SetOff | null {
    const pair = [self.character.id, other.character.id] as const;
    const text = `${pair[0]} ${pair[1]} ${moved(write, "health")?.asked} ${write.tags.join()}`;
    const trees = this.known.get(text) ?? once(this.known, text, () => new Map<number, Tree<SetOff>>());
    const key = (self.stance.inward * 2 ** 22 + other.stance.inward) * 4 + bondsOf(self.character, other.character);
    const tree = trees.get(key) ?? once(trees, key, newTree<SetOff>);
    return this.recall.of(tree, world, [self.character, other.character], (snapshot, answer) => {
      const procedure = triggeredBy(this.game, snapshot, write);
      if (!procedure) return {};
      const result = run(procedure, answer);
      const made = JSON.stringify(result.changes);
      const effects = [...self.character.effects, ...other.character.effects];
      if (made.includes('"turn":') || effects.some((effect) => isDated(effect) && made.includes(effect.id)))
        return null;
      return {
        result: { outcome: UNTOLD, changes: this.ready(result.changes, world.snapshot), tallies: result.tallies },
      };
    });
  }
}
