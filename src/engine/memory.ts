/** The host in memory: a whole world with no Foundry, for tests and forecasts. */
import type { Change, Receipt } from "./change.ts";
import type { Character } from "./character.ts";
import type { Game } from "./game.ts";
import { MemoryTracker, type MemoryFight } from "./memory-tracker.ts";
import { Plan, prepared } from "./plan.ts";
import { Play, type Write } from "./play.ts";
import {
  Impossible,
  present,
  run,
  type Application,
  type Ask,
  type Asking,
  type ChoiceAsk,
  type DiceAsk,
  type Procedure,
  type Result,
} from "./procedure.ts";
import { triggeredBy, type Triggered } from "#engine/powers/triggers.ts";
import { restsUntil } from "./rest.ts";
import type { Snapshot } from "./snapshot.ts";
import { mayRunOut, turnProcedure, type TurnEvent } from "./turns.ts";

/** Mulberry32: numbers from 0 up to 1 that are the same for the same seed. */
export function seeded(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Thrown when a rule objects and the host does not overrule it. */
export class Objected extends Impossible {}

export interface MemoryOptions {
  seed?: number;
  now?: number;
  world?: string;
  /** Answers choices; the first option unless given. */
  tactics?(ask: ChoiceAsk): unknown;
  /** Answers everything, in place of the world's own dice and choices. */
  answer?(ask: Ask): unknown;
}

/** What one procedure did, as a card would remember it. */
export interface Done<Outcome> extends Result<Outcome> {
  id: string;
  receipts: Receipt[];
  /** When the clock stood before the procedure moved it. */
  movedFrom?: number;
}

export class Memory<C extends Character = Character, Settings = unknown> {
  /** Faces that are used before the generator's. */
  readonly dice: number[] = [];
  /** Whether objections are overruled, as the narrator may. */
  overrules = false;
  readonly play: Play<C, Settings>;
  readonly tracker = new MemoryTracker({
    show: (fights) => (this.play.snapshot = { ...this.snapshot, fights }),
    characters: () => this.snapshot.characters,
    advance: (seconds) => this.advance(seconds),
    endWhatRanOut: (members) => this.endWhatRanOut(members),
    tell: (event) => this.tell(event),
  });
  /** What rules have set off, as cards would tell it. */
  readonly triggered: Triggered[] = [];
  private readonly random: () => number;
  private count = 0;

  constructor(
    readonly game: Game<C, Settings>,
    settings: Settings,
    private readonly options: MemoryOptions = {},
  ) {
    const { seed = 1, now = 0, world = "memory" } = options;
    const clock = { now, world, turnSeconds: game.turnSeconds(settings) };
    this.play = new Play(game, { characters: new Map(), fights: [], clock, settings });
    this.random = seeded(seed);
  }

  get snapshot(): Snapshot<C, Settings> {
    return this.play.snapshot;
  }

  get fights(): MemoryFight[] {
    return this.tracker.fights;
  }

  character(who: string): C {
    return present(this.snapshot, who);
  }

  /** Starts from another world's characters. */
  protected takeOver(other: Memory<C, Settings>): void {
    for (const [id, character] of other.snapshot.characters) this.play.characters.set(id, character);
    this.count = other.count;
  }

  /** Another world with the same characters and clock, no fights, and dice of its own. */
  copy(seed: number): Memory<C, Settings> {
    const { clock, settings } = this.snapshot;
    const other = new Memory(this.game, settings, { ...this.options, seed, now: clock.now, world: clock.world });
    other.takeOver(this);
    return other;
  }

  /** This world as it stands, with its fights, in which to try something with other dice. */
  fork(answer: MemoryOptions["answer"]): Memory<C, Settings> {
    const other = new Memory(this.game, this.snapshot.settings, { answer });
    other.takeOver(this);
    other.play.snapshot = { ...this.snapshot, characters: other.play.characters };
    for (const fight of this.fights)
      other.fights.push({ ...fight, members: [...fight.members], tallies: [...fight.tallies] });
    return other;
  }

  /** A number from 0 up to 1, for what no rule decides. */
  chance(): number {
    return this.random();
  }

  /** Brings a character into the world. */
  add(character: Omit<C, "numbers">): string {
    const { snapshot, play } = this;
    // The cast: `prepared` supplies the numbers.
    play.characters.set(character.id, prepared(this.game, character as C, snapshot.settings));
    play.snapshot = { ...snapshot, clock: { ...snapshot.clock, arrived: true } };
    play.apply(character.id, [], { id: this.nextId() });
    play.snapshot = snapshot;
    return character.id;
  }

  remove(who: string): void {
    for (const fight of this.fights) this.leave(fight.id, who);
    this.play.characters.delete(who);
    this.play.settleAll({ id: this.nextId() });
  }

  configure(settings: Partial<Settings>): void {
    const next = { ...this.snapshot.settings, ...settings };
    const clock = { ...this.snapshot.clock, turnSeconds: this.game.turnSeconds(next) };
    this.play.snapshot = { ...this.snapshot, settings: next, clock };
    for (const fight of this.fights) fight.roundSeconds = clock.turnSeconds;
  }

  nextId(): string {
    return `m${this.count++}`;
  }

  throwDice({ dice }: DiceAsk): number[] {
    const thrown: number[] = [];
    for (const { count, faces } of dice)
      for (let die = 0; die < count; die++) thrown.push(this.dice.shift() ?? 1 + Math.floor(this.random() * faces));
    return thrown;
  }

  reply(ask: Ask): unknown {
    if (ask.kind === "dice") return this.throwDice(ask);
    if (ask.kind === "choice") return this.options.tactics?.(ask) ?? ask.options[0];
    if (this.overrules) return true;
    throw new Objected(ask.key, ask.slots, ask.about);
  }

  private readonly answer = (ask: Ask): unknown => this.reply(ask);

  /** Answers a procedure, or a part of one, and applies nothing. */
  ask<T>(procedure: Asking<T>): T {
    return run(procedure, this.options.answer ?? this.answer);
  }

  /** Runs a procedure and applies its result. With `by` left null, nothing can be undone. */
  run<Outcome>(procedure: Procedure<Outcome>, by: string | null = "narrator", cause?: string): Done<Outcome> {
    return this.commit(this.ask(procedure), by, cause);
  }

  /** Applies what a procedure came to. */
  commit<Outcome>(result: Result<Outcome>, by: string | null = "narrator", cause?: string): Done<Outcome> {
    const id = this.nextId();
    const receipts: Receipt[] = [];
    const applyAll = (applications: readonly Application[]): void => {
      this.play.writes.length = 0;
      for (const application of applications) {
        const { who, key, changes, cost, locked } = application;
        const asker = { id: `${id}.${key}`, by: by ?? undefined, cost, locked, cause };
        const receipt = this.play.isDue(application) && this.play.apply(who, changes, asker);
        if (receipt) receipts.push(receipt);
      }
    };
    if (result.meanwhile?.length) {
      applyAll(result.meanwhile);
      this.trigger(by);
    }
    applyAll(result.changes);
    if (result.tallies?.length) this.tracker.count(id, result.tallies);
    this.trigger(by);
    const { now } = this.snapshot.clock;
    const { outcome, changes, tallies, clock } = result;
    const moves = clock !== undefined && clock > now;
    if (moves) this.advance(clock - now, id);
    return { outcome, changes, tallies, clock, id, receipts, movedFrom: moves ? now : undefined };
  }

  /** Plays the rules that the writes so far set off. */
  private trigger(by: string | null): void {
    for (const write of this.play.writes.splice(0)) {
      const result = this.setOffBy(write);
      if (result) this.triggered.push(this.commit(result, by, write.receipts[0]?.id).outcome);
    }
  }

  protected setOffBy(write: Write<C>): Result<Triggered> | undefined {
    const procedure = triggeredBy(this.game, this.snapshot, write);
    return procedure && this.ask(procedure);
  }

  /** Applies plain changes with a receipt, as a card of damage does. */
  apply(who: string, changes: Change[]): Receipt {
    this.play.writes.length = 0;
    // The cast: a receipt is always kept for someone who asks.
    const receipt = this.play.apply(who, changes, { id: this.nextId(), by: "narrator" }) as Receipt;
    this.trigger("narrator");
    return receipt;
  }

  /** Makes changes as typing on a sheet or clicking a status does, and then settles. */
  edit(who: string, changes: Change[]): void {
    const [before, id] = [this.character(who), this.nextId()];
    const { character, steps } = new Plan(this.game, this.snapshot, before, `${id}.edit`).add(changes);
    this.play.characters.set(who, character);
    this.play.settleEdit(before, steps, id);
  }

  undo({ actor, id }: Receipt): void {
    if (this.play.characters.has(actor)) this.play.undo(actor, id);
  }

  /** Takes back all that a procedure did, as voiding its card does. */
  void({ id, receipts, clock, movedFrom }: Done<unknown>): void {
    if (
      movedFrom !== undefined &&
      clock === this.snapshot.clock.now &&
      !restsUntil(
        this.snapshot,
        clock,
        receipts.map(({ actor }) => actor),
      )
    ) {
      this.setClock(movedFrom);
      this.play.undoCaused([id]);
    }
    for (const receipt of receipts.toReversed()) this.undo(receipt);
    this.tracker.giveBack(id);
  }

  private setClock(now: number): void {
    this.play.snapshot = { ...this.snapshot, clock: { ...this.snapshot.clock, now } };
  }

  /** Moves the world clock, in either direction. Gives the outcome of the game's `passTime`. */
  advance(seconds: number, cause?: string): unknown {
    this.setClock(this.snapshot.clock.now + seconds);
    const minding = this.mindingTime();
    if (minding?.length === 0) return undefined;
    const by = cause ? "narrator" : undefined;
    const procedure = this.game.passTime?.(this.snapshot);
    const done = procedure && this.run(procedure, by ?? null, cause);
    this.play.writes.length = 0;
    this.play.settleAll({ id: this.nextId(), by, cause }, minding);
    this.trigger(by ?? null);
    return done?.outcome;
  }

  /** A world that knows on whom the time that has passed can act may name them. */
  protected mindingTime(): readonly string[] | undefined {
    return undefined;
  }

  protected tell(event: TurnEvent): void {
    this.run(turnProcedure(this.game, this.snapshot, event), null);
  }

  protected endWhatRanOut(members: readonly string[]): void {
    const waiting = members.filter((who) => mayRunOut(this.character(who)));
    if (!waiting.length) return;
    this.play.writes.length = 0;
    this.play.settleAll({ id: this.nextId() }, waiting);
    this.trigger(null);
  }

  /** Starts a fight among characters in turn order, and gives its id. */
  startFight(members: readonly string[]): string {
    return this.tracker.start(this.nextId(), members, this.snapshot.clock.turnSeconds);
  }

  /** Whose turn it is. Here and below, the fight is the first unless its id is given. */
  current(id?: string): string | undefined {
    return this.tracker.current(id);
  }

  nextTurn(id?: string): void {
    this.tracker.nextTurn(id);
  }

  previousTurn(id?: string): void {
    this.tracker.previousTurn(id);
  }

  join(id: string, who: string, after?: string): void {
    this.tracker.join(id, who, after);
  }

  leave(id: string, who: string): void {
    this.tracker.leave(id, who);
  }

  endFight(id?: string): void {
    this.tracker.end(id);
  }
}
