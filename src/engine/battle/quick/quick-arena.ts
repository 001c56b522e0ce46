/**
 * The world of one fight, which draws on what earlier fights have worked out. It holds no rule: whatever it does not
 * know yet is played by the real steps. It throws the same dice as an arena that plays every step, and ends the same.
 */
import { playPlanned } from "#engine/action/play.ts";
import { once } from "#engine/battle/appraisal.ts";
import { Arena, type Initiative } from "#engine/battle/arena.ts";
import type { Move, Side, Simulation } from "#engine/battle/fighting.ts";
import type { Character } from "#engine/character.ts";
import type { Memory } from "#engine/memory.ts";
import type { Write } from "#engine/play.ts";
import { blowOf } from "#engine/powers/due.ts";
import type { Triggered } from "#engine/powers/triggers.ts";
import { Impossible, run, type Ask, type DiceAsk, type Result } from "#engine/procedure.ts";
import { clockOf } from "#engine/snapshot.ts";
import { endOf, tick } from "#engine/time.ts";
import type { TurnEvent } from "#engine/turns.ts";
import { isPlainTag } from "./known-writes.ts";
import type { Lore } from "./lore.ts";
import { newTree, type Work } from "./recall.ts";
import { countsTurns, type Reading } from "./stances.ts";

const EVENT_BITS = { enterFight: 1, startTurn: 4, endTurn: 16, leaveFight: 64 };
const NONE: readonly string[] = [];

/** The ties of an initiative may turn on any one face. */
const byEachFace = (_ask: DiceAsk, faces: readonly number[]): number =>
  faces.reduce((key, face) => 101 * key + face, 0);

const zoneHolderOf = ({ effects }: Character): string | undefined =>
  effects.find(({ flags }) => flags.inside)?.flags.source?.who;

export class QuickArena extends Arena {
  private readonly readings: Map<string, Reading>;
  /** The earliest moment at which a timer may run out. */
  private alarm = -Infinity;
  /** Counts what happens besides a character noting its turn. */
  private happenings = 0;

  constructor(
    start: Memory,
    simulation: Simulation,
    sides: ReadonlyMap<string, Side>,
    seed: number,
    private readonly lore: Lore,
  ) {
    super(start, simulation, sides, seed, lore.game);
    this.readings = new Map(lore.first);
    this.play.settled = ({ id: who }, changes, id) => {
      const settled = lore.writes.settled(this.snapshot, this.readingOf(who), changes, id);
      if (settled.reading) this.note(settled.reading);
      return settled;
    };
  }

  /** The fight itself has the same id each time. */
  override nextId(): string {
    return this.fights.length ? `q${this.lore.ids++}q` : super.nextId();
  }

  private note(reading: Reading): Reading {
    this.readings.set(reading.character.id, reading);
    for (const timer of reading.timers) this.alarm = Math.min(this.alarm, endOf(timer, this.snapshot.clock));
    return reading;
  }

  private readingOf(who: string): Reading {
    const [character, earlier] = [this.character(who), this.readings.get(who)];
    return earlier?.character === character ? earlier : this.note(this.lore.read(character, earlier));
  }

  protected override noteWrite(write: Write): void {
    super.noteWrite(write);
    // So that a timer that it started is known.
    this.readingOf(write.after.id);
    for (const step of write.steps) if (step.op !== "set" || step.path !== "system.turn") this.happenings++;
  }

  override reply(ask: Ask): unknown {
    this.happenings++;
    return super.reply(ask);
  }

  protected override setOffBy(write: Write): Result<Triggered> | undefined {
    const { tags, after } = write;
    const { kinds, triggers } = this.lore;
    const isPlain = tags.every(isPlainTag);
    const blow = blowOf(write);
    const otherId = blow?.by ?? (isPlain ? undefined : zoneHolderOf(after)) ?? after.id;
    if (!kinds.has(after.id) || !kinds.has(otherId)) return super.setOffBy(write);
    const [self, other] = [this.readingOf(after.id), this.readingOf(otherId)];
    // A plain blow between two who hold no rule that waits for one sets nothing off.
    if (isPlain && !blow?.power && !self.stance.reacts && !(blow && other.stance.strikes)) return undefined;
    const isAboutTurns = !isPlain && [self.character, write.before].some(({ effects }) => effects.some(countsTurns));
    const known = isAboutTurns ? null : triggers.of(this, write, self, other);
    return known ? known.result : super.setOffBy(write);
  }

  /** An event that nothing waits for, and that did nothing in this stance before, is passed over. */
  protected override tell(event: TurnEvent): void {
    const { id, awaits } = this.readingOf(event.who).stance;
    if (awaits[event.name]) return super.tell(event);
    const { idle } = this.lore;
    const bit = EVENT_BITS[event.name] * Math.min(event.round, 2);
    if ((idle[id] ?? 0) & bit) return;
    const before = this.happenings + this.triggered.length;
    super.tell(event);
    if (this.happenings + this.triggered.length === before) idle[id] = (idle[id] ?? 0) | bit;
  }

  /** Those whose time has run out. */
  private due(): readonly string[] {
    const { snapshot } = this;
    // A second early, for the rounding of parts of a turn.
    if (this.alarm > snapshot.clock.now + 1) return NONE;
    const due: string[] = [];
    this.alarm = Infinity;
    for (const [who, { timers }] of this.readings) {
      if (!timers.length || !snapshot.characters.has(who)) continue;
      for (const timer of timers) this.alarm = Math.min(this.alarm, endOf(timer, snapshot.clock));
      if (timers.some((timer) => !tick(timer, clockOf(snapshot, who)).left)) due.push(who);
    }
    return due;
  }

  protected override endWhatRanOut(): void {
    const due = this.due();
    if (due.length) super.endWhatRanOut(due);
  }

  protected override mindingTime(): readonly string[] {
    const minding = [...this.due()];
    for (const [who, { counts }] of this.readings) if (counts) minding.push(who);
    return minding;
  }

  override rollInitiative(who: string): Initiative {
    const { initiatives, recall } = this.lore;
    const tree = once(initiatives, who, newTree<Initiative>);
    const roll: Work<Initiative> = (snapshot, answer) => run(this.simulation.initiative(snapshot, who), answer);
    return (
      recall.of(tree, this, [this.character(who), this.character(who)], roll, byEachFace) ?? super.rollInitiative(who)
    );
  }

  /** It does not say on whom a move failed. */
  override playMove(
    move: Move,
    who: string,
    targets: readonly string[],
    together: number,
  ): readonly string[] | undefined {
    const [target = ""] = targets;
    const { kinds, moves } = this.lore;
    // What is summoned has another id in each fight.
    if (!kinds.has(who) || !kinds.has(target)) return super.playMove(move, who, targets, together);
    try {
      const duel = moves.duelOf(who, target);
      const [actor, aimed] = [this.readingOf(who), this.readingOf(target)];
      const planned = moves.plan(this, duel, move, actor, aimed, together);
      if (planned?.refused) return undefined;
      if (!planned?.outcomes || targets.length > 1) return super.playMove(move, who, targets, together);
      const script = moves.roll(this, duel, [actor.character, aimed.character], move, planned.plan, planned.outcomes);
      if (!script) playPlanned(this, move.action, who, planned.plan);
      else {
        const { price, tallies, landing } = script;
        if (price.length || tallies.length) this.commit({ outcome: null, changes: price, tallies }, null);
        if (landing.length) this.commit({ outcome: null, changes: landing }, null);
      }
      return NONE;
    } catch (error) {
      if (error instanceof Impossible) return undefined;
      throw error;
    }
  }
}
