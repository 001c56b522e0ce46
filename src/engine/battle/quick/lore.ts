/** All that the fights of one forecast have worked out. It changes how long they take, and nothing else. */
import { once } from "#engine/battle/appraisal.ts";
import type { Initiative } from "#engine/battle/arena.ts";
import type { Simulation } from "#engine/battle/fighting.ts";
import type { Change } from "#engine/change.ts";
import type { Character } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import type { Memory } from "#engine/memory.ts";
import { followsNumbers } from "#engine/powers/sheet.ts";
import { present, type Application } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { KnownMoves } from "./known-moves.ts";
import { KnownTriggers } from "./known-triggers.ts";
import { KnownWrites } from "./known-writes.ts";
import { Recall, type Tree } from "./recall.ts";
import { Stances, type Reading } from "./stances.ts";
import { Watch } from "./watch.ts";

/** So many things are kept at most, of some hundreds of bytes each. */
const MOST_KEPT = 150_000;

export class Lore {
  /** The game, but that it writes nothing that no fight reads, and prepares equal characters once. */
  readonly game: Game;
  readonly recall: Recall;
  readonly moves: KnownMoves;
  readonly triggers: KnownTriggers;
  readonly writes: KnownWrites;
  readonly initiatives = new Map<string, Tree<Initiative>>();
  /** By stance: the events of a turn that were played and did nothing, as bits. */
  readonly idle: number[] = [];
  /** Everyone as they enter a fight. */
  readonly first = new Map<string, Reading>();
  /** Ids are kept with what was worked out, so none is given twice. */
  ids = 0;
  private readonly stances: Stances;
  private readonly sheets = new Map<string, Character["numbers"]>();
  private readonly unread: RegExp;

  /** `kinds` gives a number to each character, which copies share. */
  constructor(
    { game, snapshot }: Memory,
    { unread }: Simulation,
    readonly kinds: ReadonlyMap<string, number>,
  ) {
    this.stances = new Stances(game.vocabulary, unread);
    this.recall = new Recall(new Watch(this.stances.dataId));
    this.unread = new RegExp(`^system\\.(?:${unread.join("|")})(?:\\.|$)`);
    this.game = {
      ...game,
      settle: (character, update, now) => this.felt(game.settle(character, update, now)),
      prepare: (character, settings) => {
        const prepare = (): Character["numbers"] => game.prepare(character, settings);
        if (followsNumbers(game.vocabulary, character)) return prepare();
        return once(this.sheets, `${character.type} ${this.stances.sheetKey(character)}`, prepare);
      },
    };
    this.writes = new KnownWrites(this.game, this.felt, this.read);
    this.moves = new KnownMoves(this.recall, this.ready);
    this.triggers = new KnownTriggers(this.game, this.recall, this.ready);
    for (const [id, character] of snapshot.characters) this.first.set(id, this.read(character));
  }

  get isFull(): boolean {
    return this.stances.size + this.writes.size + this.recall.size > MOST_KEPT;
  }

  readonly read = (character: Character, earlier?: Reading): Reading =>
    this.stances.of(character, this.kinds.get(character.id) ?? -1, earlier);

  /** Those of some changes that a fight may come to read. */
  private readonly felt = (changes: Change[]): Change[] =>
    changes.length
      ? changes.filter((one) => !("path" in one) || Boolean(one.item) || !this.unread.test(one.path))
      : changes;

  private readonly ready = (applications: Application[], snapshot: Snapshot): Application[] => {
    const worthwhile = applications.filter(({ changes }) => this.felt(changes).length);
    for (const { who, changes } of worthwhile) this.writes.expect(changes, present(snapshot, who));
    return worthwhile;
  };
}
