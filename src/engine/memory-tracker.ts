/** The combat tracker of the host in memory: who is in which fight, in what order, and whose turn it is. */
import { fightTime, lagOf, roundsBackOf, secondsOwed, type TimedFight } from "./fight-time.ts";
import type { Fight, Snapshot, Tally } from "./snapshot.ts";
import type { Point } from "./time.ts";
import { missedTurns, type TurnEvent } from "./turns.ts";

export interface MemoryFight extends TimedFight {
  id: string;
  /** In turn order. */
  members: string[];
  /** The place of everyone who has been in it. Initiatives count down from 0, in the order of joining. */
  points: Map<string, Point>;
  turn: number;
  tallies: (Tally & { round: number; by: string })[];
}

/** What the tracker asks of its world. */
interface World {
  show(fights: readonly Fight[]): void;
  characters(): Snapshot["characters"];
  advance(seconds: number): void;
  endWhatRanOut(members: readonly string[]): void;
  tell(event: TurnEvent): void;
}

export class MemoryTracker {
  readonly fights: MemoryFight[] = [];
  private narrated = true;
  private shown: Fight[] = [];

  constructor(private readonly world: World) {}

  start(id: string, members: readonly string[], roundSeconds: number): string {
    const fight: MemoryFight = { id, members: [], points: new Map(), round: 1, turn: 0, roundSeconds, tallies: [] };
    for (const who of members) this.seat(fight, who);
    this.fights.push(fight);
    this.show();
    this.world.advance(0);
    for (const who of members) this.tell("enterFight", fight, who);
    this.tell("startTurn", fight);
    return id;
  }

  current(id?: string): string | undefined {
    const { members, turn } = this.fight(id);
    return members[turn];
  }

  nextTurn(id?: string): void {
    const fight = this.fight(id);
    this.tell("endTurn", fight);
    if (++fight.turn < fight.members.length) {
      this.showTurn(fight);
      this.world.endWhatRanOut(fight.members);
    } else {
      Object.assign(fight, { turn: 0, round: fight.round + 1 });
      const seconds = secondsOwed(this.fights);
      this.show();
      this.world.advance(seconds);
    }
    this.tell("startTurn", fight);
  }

  previousTurn(id?: string): void {
    const fight = this.fight(id);
    if (fight.turn) fight.turn--;
    else if (fight.round > 1)
      Object.assign(fight, { round: fight.round - 1, turn: Math.max(0, fight.members.length - 1) });
    this.show();
  }

  /** Passes turns as players do with no narrator online, and then plays them as the narrator's return does. */
  withoutNarrator(act: () => void): void {
    this.narrated = false;
    try {
      act();
    } finally {
      this.narrated = true;
    }
    for (const fight of this.show())
      for (const event of missedTurns(this.world.characters(), fight)) this.world.tell(event);
  }

  /** A newcomer goes last or, if that is given, right `after` another. */
  join(id: string, who: string, after?: string): void {
    const fight = this.fight(id);
    const point = fight.points.get(after ?? "");
    if (point) this.seatAfter(fight, who, point);
    else if (!fight.members.includes(who)) this.seat(fight, who);
    this.show();
    this.tell("enterFight", fight, who);
  }

  leave(id: string, who: string): void {
    const fight = this.fight(id);
    const index = fight.members.indexOf(who);
    if (index < 0) return;
    const hadTurn = index === fight.turn;
    fight.members.splice(index, 1);
    if (index < fight.turn || fight.turn === fight.members.length) fight.turn = Math.max(0, fight.turn - 1);
    this.show();
    this.tell("leaveFight", fight, who);
    this.world.advance(0);
    if (hadTurn) this.tell("startTurn", fight);
  }

  end(id?: string): void {
    const fight = this.fight(id);
    this.fights.splice(this.fights.indexOf(fight), 1);
    this.show();
    for (const who of fight.members) this.tell("leaveFight", fight, who);
    this.world.advance(0);
  }

  /** Counts what a procedure has used up in this round. */
  count(by: string, tallies: readonly Tally[]): void {
    for (const tally of tallies) {
      const fight = this.fights.find(({ members }) => members.includes(tally.who));
      fight?.tallies.push({ ...tally, round: fight.round, by });
    }
    this.show();
  }

  giveBack(by: string): void {
    for (const fight of this.fights) fight.tallies = fight.tallies.filter((one) => one.by !== by);
    this.show();
  }

  private fight(id?: string): MemoryFight {
    const fight = this.fights.find((one) => !id || one.id === id);
    if (!fight) throw new Error(`There is no fight ${id ?? "running"}.`);
    return fight;
  }

  private seat({ id, members, points }: MemoryFight, who: string): void {
    const lowest = Math.min(1, ...[...points.values()].flatMap(({ rank }) => rank));
    points.set(who, { fight: id, rank: [lowest - 1], seat: who });
    members.push(who);
  }

  private seatAfter(fight: MemoryFight, who: string, point: Point): void {
    const index = fight.members.findLastIndex((one) => fight.points.get(one)?.rank === point.rank) + 1;
    // Seats part equal ranks, and each new one sorts after those before it.
    fight.points.set(who, { ...point, seat: `${point.seat} ${String(fight.points.size).padStart(6, "0")}` });
    fight.members.splice(index, 0, who);
    if (index <= fight.turn) fight.turn++;
  }

  private tell(name: TurnEvent["name"], { id, round, members, turn }: MemoryFight, who = members[turn]): void {
    if (who && this.narrated) this.world.tell({ name, who, fight: id, round });
  }

  private show(): Fight[] {
    const times = this.fights.map((fight) => fightTime(fight, this.fights));
    this.fights.forEach((fight, index) => (fight.time = times[index]));
    const fights = this.fights.map((fight) => ({
      id: fight.id,
      round: fight.round,
      members: [...fight.members],
      reached: Math.min(fight.turn + 1, fight.members.length),
      point: fight.points.get(fight.members[fight.turn] ?? ""),
      roundsBack: roundsBackOf(fight),
      lag: lagOf(fight, this.fights),
      tallies: fight.tallies.filter(({ round }) => round === fight.round),
    }));
    this.world.show((this.shown = fights));
    return fights;
  }

  /** The same, when nothing has changed but whose turn it is in one fight. */
  private showTurn({ id, turn, members, points }: MemoryFight): void {
    const point = points.get(members[turn] ?? "");
    this.shown = this.shown.map((one) => (one.id === id ? { ...one, reached: turn + 1, point } : one));
    this.world.show(this.shown);
  }
}
