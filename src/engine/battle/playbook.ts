/** What each kind of fighter can do in a forecast: which of its moves are of any use, and on whom. */
import { isStanding, poolOf, type Character, type Effect } from "#engine/character.ts";
import type { Memory } from "#engine/memory.ts";
import { prepared } from "#engine/plan.ts";
import { calledUp, type CalledUp, type Moulds } from "#engine/powers/summon-in-memory.ts";
import { Appraiser, meanLoss, once, type Appraisal, type Influence, type Kind, type Lasting } from "./appraisal.ts";
import { otherSide, type Move, type Side, type Simulation } from "./fighting.ts";
import { movesOf, powersToPlay } from "./moves.ts";
import { isRefused } from "./trial.ts";

/** A move that is of some use. */
export interface Option {
  move: Move;
  onFoes: boolean;
  onAllies: boolean;
  /** What it is good for is ending effects. */
  lifts: boolean;
  mana: number;
}

/** Whoever must heal itself in every turn strikes no blow, so what heals only its user is counted on once. */
export const timesNeeded = ({ move }: Option): number => (move.on === "self" ? 1 : Infinity);

/** How a kind deals harm. */
interface Style {
  /** The mean harm of one of its turns. */
  output: number;
  /** Its best attack that costs nothing, and the best of all if that is another. */
  usual: Move[];
  /** Its moves against foes that cost nothing, the best first. */
  free: Move[];
}

/** Blows are measured against so many of a side's kinds, and a move is of no use if it does nothing to so many. */
const MEASURED = 3;
const TRIED = 6;
/** In rounds. */
const LONG_FIGHT = 10;
/** A change of less than this is rounding. */
const SLIGHT = 0.02;

/** Whether some effects do their bearer any good, or any harm. */
const helps = ({ dealt, taken, health }: Influence): boolean => dealt > 1 + SLIGHT || taken < 1 - SLIGHT || health > 0;
const hinders = ({ dealt, taken, health }: Influence): boolean =>
  dealt < 1 - SLIGHT || taken > 1 + SLIGHT || health < 0;

export class Playbook {
  readonly appraiser: Appraiser;
  private readonly counts = new Map<Kind, number>();
  private readonly supplies = new Map<Kind, unknown>();
  private readonly styles = new Map<Kind, Style>();
  private readonly healings = new Map<Kind, number>();
  private readonly options = new Map<Kind, Option[]>();
  private readonly summoned = new Map<string, Kind>();
  private readonly called = new Map<Lasting, Kind[]>();

  /** `arena` holds all the fighters, in a fight that has just begun. */
  constructor(
    private readonly arena: Memory,
    private readonly simulation: Simulation,
    private readonly ids: Readonly<Record<Side, readonly string[]>>,
    private readonly moulds: Moulds,
  ) {
    this.appraiser = new Appraiser(arena, simulation, (kind) => {
      const [foe = kind] = this.facing(kind);
      return { foe, ours: this.styleOf(kind).usual, theirs: this.styleOf(foe).usual };
    });
  }

  /** Enters a kind of which so many start the fight. All are entered before anything is asked. */
  enter(side: Side, character: Character, count: number, supplies: unknown): Kind {
    const world = this.arena.fork(undefined);
    world.play.characters.set(character.id, character);
    const foes = this.ids[otherSide(side)];
    const moves = movesOf(world.game, this.simulation, world.snapshot, character.id, foes, supplies);
    const kind = { side, character, moves };
    if (count) this.counts.set(kind, count);
    this.supplies.set(kind, supplies);
    return kind;
  }

  /** The creatures that one of a kind has called up, each with its own kind. */
  creaturesOf(summoner: Kind, character: Character): (Omit<CalledUp, "kind"> & { kind: Kind })[] {
    const { game, snapshot } = this.arena;
    // Those that it called before the fight are there already, if they are in it.
    const isNew = ({ id }: Effect): boolean => !summoner.character.effects.some((one) => one.id === id);
    const effects = character.effects.filter(isNew);
    return calledUp(game.vocabulary, { ...character, effects }, this.moulds).map((creature) => {
      const id = `${summoner.character.id} ${creature.kind}`;
      const enter = (): Kind => {
        // The cast: `prepared` supplies the numbers.
        const first = { ...creature.character, id, owner: summoner.character.id } as Character;
        return this.enter(summoner.side, prepared(game, first, snapshot.settings), 0, this.supplies.get(summoner));
      };
      return { ...creature, kind: once(this.summoned, id, enter) };
    });
  }

  /** The kind of each creature that some effects on one of a kind call up. */
  calledBy(summoner: Kind, lasting: Lasting): Kind[] {
    const { bearer, effects } = lasting;
    return once(this.called, lasting, () => this.creaturesOf(summoner, { ...bearer, effects }).map(({ kind }) => kind));
  }

  private kindsOf(side: Side): Kind[] {
    return [...this.counts.keys()].filter((kind) => kind.side === side);
  }

  /** So many of a side's kinds, those with the most health. */
  private mainKindsOf(side: Side, most = TRIED): Kind[] {
    return this.kindsOf(side)
      .sort((a, b) => this.bulkOf(b) - this.bulkOf(a))
      .slice(0, most);
  }

  private bulkOf(kind: Kind): number {
    return (this.counts.get(kind) ?? 0) * poolOf(kind.character, "health").value + SLIGHT;
  }

  /** The foes that a kind is measured against. */
  private facing({ side }: Kind): Kind[] {
    return this.mainKindsOf(otherSide(side), MEASURED);
  }

  /** Those that no rule stands against as the fight starts. Nothing is held against someone who cannot act yet. */
  private isOpen(kind: Kind, move: Move): boolean {
    const [foe = kind] = this.facing(kind);
    const world = this.appraiser.worldWith(kind.character);
    return !world.game.canAct(kind.character) || !isRefused(world.snapshot, move, kind.character.id, foe.character.id);
  }

  /** The mean harm of a move against the foes that a kind faces, and whether it costs nothing. */
  private rate(kind: Kind, move: Move): { move: Move; harm: number; mana: number; isFree: boolean } {
    const foes = this.facing(kind);
    const bulk = foes.reduce((sum, foe) => sum + this.bulkOf(foe), 0);
    const times = (move.blows ?? 1) * Math.min(move.reach ?? 1, this.ids[otherSide(kind.side)].length);
    let [harm, mana, isFree] = [0, 0, true];
    for (const foe of foes) {
      const appraisal = this.appraiser.of(kind, move, foe);
      harm += (times * meanLoss(appraisal, foe.character.numbers.max.health) * this.bulkOf(foe)) / bulk;
      mana = Math.max(mana, appraisal.mana);
      isFree &&= !appraisal.mana && !appraisal.spends;
    }
    return { move, harm: Math.max(0, harm), mana, isFree };
  }

  private newStyle(kind: Kind): Style {
    const hostile = kind.moves.filter((move) => isForFoes(move) && this.isOpen(kind, move));
    const rated = hostile.map((move) => this.rate(kind, move)).sort((a, b) => b.harm - a.harm);
    const main = rated.filter(({ move }) => !move.quick);
    const free = main.filter(({ isFree }) => isFree);
    const usual = [...new Set([...free.slice(0, 1), ...main.slice(0, 1)])];
    const turns = 1 + (this.simulation.extraMoves?.(kind.character).length ?? 0);
    // What costs something is made only while PM or uses last.
    const plain = free[0]?.harm ?? 0;
    const { value } = poolOf(kind.character, "mana");
    const gains = main.map(
      ({ harm, mana }) => ((harm - plain) * Math.min(LONG_FIGHT, mana ? value / mana : 1)) / LONG_FIGHT,
    );
    let output = turns * (plain + Math.max(0, ...gains));
    // Claws and the like strike besides, each once.
    for (const key of new Set(rated.flatMap(({ move }) => move.free ?? [])))
      output += rated.find(({ move, isFree }) => move.free === key && isFree)?.harm ?? 0;
    return { output, usual: usual.map(({ move }) => move), free: free.map(({ move }) => move) };
  }

  styleOf(kind: Kind): Style {
    return this.styles.get(kind) ?? once(this.styles, kind, () => this.newStyle(kind));
  }

  /** The health that one of a kind would give back with half of its PM. */
  healingOf(kind: Kind): number {
    return (
      this.healings.get(kind) ??
      once(this.healings, kind, () => {
        const { character } = kind;
        const paid = this.optionsOf(kind).filter(({ onAllies, mana }) => onAllies && mana);
        const { value } = poolOf(character, "mana");
        const each = paid.map((option) => {
          const healed = -meanLoss(this.appraiser.of(kind, option.move, kind), character.numbers.max.health);
          return healed * Math.min(timesNeeded(option), value / 2 / option.mana);
        });
        return Math.max(0, ...each);
      })
    );
  }

  private harms(appraisal: Appraisal): boolean {
    return meanLoss(appraisal) > 0 || appraisal.lasting.some((one) => !one.onUser && hinders(one.influence()));
  }

  private heals(kind: Kind, move: Move, ally: Kind): boolean {
    return meanLoss(this.appraiser.of(kind, move, ally)) < 0;
  }

  private serves(kind: Kind, appraisal: Appraisal): boolean {
    const isGood = (one: Lasting): boolean => this.calledBy(kind, one).length > 0 || helps(one.influence());
    return meanLoss(appraisal) < 0 || appraisal.restores > 0 || appraisal.lasting.some(isGood);
  }

  /** The effects that one of a kind starts with, or may be given by a move of one side. */
  private effectsOn(target: Kind, from: Side): Effect[] {
    const given = this.mainKindsOf(from).flatMap((user) =>
      user.moves.flatMap((move) => {
        const fits =
          from === target.side ? move.on !== "foes" && (move.on !== "self" || user === target) : isForFoes(move);
        const { lasting = [] } = fits ? this.appraiser.of(user, move, target) : {};
        return lasting.flatMap(({ onUser, effects }) => (onUser && user !== target ? [] : effects));
      }),
    );
    return [...target.character.effects, ...given];
  }

  /** Whether a move can end something that hinders one of some allies, or that helps one of some foes. */
  private undoes(kind: Kind, move: Move, targets: readonly Kind[]): boolean {
    return targets.some((target) =>
      this.effectsOn(target, otherSide(kind.side)).some(
        (effect) =>
          this.appraiser.lifts(kind, move, target, effect) > 0 &&
          (target.side === kind.side ? hinders : helps)(this.appraiser.influenceOf(target, effect)),
      ),
    );
  }

  private optionFor(kind: Kind, move: Move): Option[] {
    const foes = isForFoes(move) ? this.mainKindsOf(otherSide(kind.side)) : [];
    const others = move.on === "self" ? [] : this.mainKindsOf(kind.side);
    const allies = move.on === "foes" ? [] : [...new Set([kind, ...others])];
    const { mana } = this.appraiser.of(kind, move, foes[0] ?? kind);
    if (mana > kind.character.numbers.max.mana) return [];
    const option = { move, mana, onFoes: false, onAllies: false, lifts: false };
    const isOfUse = (ally: Kind): boolean =>
      isStanding(ally.character) && this.serves(kind, this.appraiser.of(kind, move, ally));
    // What heals the living may harm the dead.
    if (foes.some((foe) => this.harms(this.appraiser.of(kind, move, foe))))
      return [{ ...option, onFoes: true, onAllies: allies.slice(0, 1).some((ally) => this.heals(kind, move, ally)) }];
    if (allies.some(isOfUse)) return [{ ...option, onAllies: true }];
    const [onFoes, onAllies] = [this.undoes(kind, move, foes), this.undoes(kind, move, allies)];
    return onFoes || onAllies ? [{ ...option, onFoes, onAllies, lifts: true }] : [];
  }

  optionsOf(kind: Kind): Option[] {
    return (
      this.options.get(kind) ?? once(this.options, kind, () => kind.moves.flatMap((move) => this.optionFor(kind, move)))
    );
  }

  /** The names of a side's powers that would do nothing that a forecast can see, or that a rule forbids. */
  unplayed(side: Side): string[] {
    const names = this.kindsOf(side).flatMap((kind) => {
      const played = this.optionsOf(kind).filter(({ move }) => move.name && (waits(move) || this.isOpen(kind, move)));
      const all = powersToPlay(this.arena.game, this.simulation, kind.character);
      return all.filter((name) => !played.some(({ move }) => move.name === name));
    });
    return [...new Set(names)];
  }
}

/** It is refused until it is prepared, or until what it asks for holds. */
const waits = ({ preparation, asks }: Move): boolean => Boolean(preparation ?? asks);

const isForFoes = ({ on }: Move): boolean => on === "foes" || on === "anyone";
