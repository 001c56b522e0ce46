/** One whole fight in memory. */
import { poolOf, type Character, type Effect } from "#engine/character.ts";
import type { Kind } from "./appraisal.ts";
import type { Arena } from "./arena.ts";
import { byInitiative, otherSide, type Move, type Side, type Simulation } from "./fighting.ts";
import type { Playbook } from "./playbook.ts";
import type { Fighter, Tactics } from "./prospects.ts";
import { Deliberation } from "./tactics.ts";

/** An effect that someone gained or lost. Its `name` may be blank. */
export type ToldEffect = Pick<Effect, "name" | "label" | "statuses"> & { who: string };

/** One move of a fight that is being told, and what it changed. With no `who`, it is what a turn's passing did. */
export interface Told extends Pick<Move, "name" | "label"> {
  round: number;
  who: string;
  targets: readonly string[];
  /** Those of the targets on whom it missed, came to nothing or was resisted. */
  failed: readonly string[];
  health: { who: string; from: number; to: number }[];
  gained: ToldEffect[];
  lost: ToldEffect[];
}

export interface FightResult {
  winner: Side | null;
  rounds: number;
  /** Those who were at 0 at any time. */
  fell: Set<string>;
}

/** What all the fights of a forecast share. */
export interface Setup {
  simulation: Simulation;
  playbook: Playbook;
  fighters: readonly Omit<Fighter, "health">[];
  tactics: Readonly<Record<Side, Tactics>>;
  /** Those of the fighters who were summoned before the fight, each with its summoner and the effect that keeps it. */
  summoned: readonly { id: string; by: string; effect: string }[];
}

const PASSING = { who: "", targets: [], failed: [] };

const missingFrom = (other: Character | undefined, { id: who, effects }: Character): ToldEffect[] =>
  effects
    .filter(({ id }) => !other?.effects.some((one) => one.id === id))
    .map(({ name, label, statuses }) => ({ who, name, label, statuses }));

export class Battle {
  /** Of the creatures that were summoned, by their ids. */
  readonly names = new Map<string, string>();
  private readonly fell = new Set<string>();
  private readonly fighters = new Map<string, Fighter>();
  private readonly sides: Record<Side, Fighter[]> = { heroes: [], foes: [] };
  private readonly standing = { heroes: 0, foes: 0 };
  /** By their summoners. */
  private readonly creatures = new Map<Fighter, Fighter[]>();
  /** Everyone as they were when the last thing was told. */
  private last?: Map<string, Character>;
  private round = 1;

  constructor(
    private readonly world: Arena,
    private readonly setup: Setup,
    private readonly told?: Told[],
  ) {
    // The seats decide who is struck first, so each fight draws them again. Copies sit together.
    const lots = new Map<Kind, number>();
    for (const { kind } of setup.fighters) if (!lots.has(kind)) lots.set(kind, world.chance());
    const drawn = [...setup.fighters].sort((a, b) => (lots.get(a.kind) ?? 0) - (lots.get(b.kind) ?? 0));
    for (const { id, side, kind, group } of drawn) this.seat({ id, side, kind, group, health: 0 });
    if (told) this.last = new Map(world.snapshot.characters);
  }

  private seat(fighter: Fighter): void {
    this.fighters.set(fighter.id, fighter);
    this.sides[fighter.side].push(fighter);
    this.world.touched.add(fighter.id);
  }

  private unseat(fighter: Fighter): void {
    const { id, side, health } = fighter;
    for (const creature of this.creatures.get(fighter) ?? []) this.unseat(creature);
    this.fighters.delete(id);
    this.sides[side].splice(this.sides[side].indexOf(fighter), 1);
    if (health) this.standing[side]--;
    this.world.remove(id);
  }

  /** Summoned creatures come and go with their effects, and act right after their summoner. */
  private followSummons(summoner: Fighter, character: Character): void {
    const before = this.creatures.get(summoner) ?? [];
    const called = this.setup.playbook.creaturesOf(summoner.kind, character);
    const now = called.map(({ character: creature, kind }) => {
      const { id, name } = creature;
      const known = before.find((one) => one.id === id);
      if (known) return known;
      const fighter = { id, side: summoner.side, kind, group: `${summoner.id} ${kind.character.id}`, health: 0 };
      this.world.add(creature);
      this.world.join(this.world.fights[0]?.id ?? "", id, summoner.id);
      this.names.set(id, name);
      this.seat(fighter);
      return fighter;
    });
    this.creatures.set(summoner, now);
    for (const gone of before) if (!now.includes(gone)) this.unseat(gone);
  }

  private order(): string[] {
    const { world, setup } = this;
    const ranks = new Map<string, number[]>();
    for (const { id, group } of setup.fighters) {
      if (ranks.has(group)) continue;
      const { total, ties } = world.rollInitiative(id);
      ranks.set(group, [total, ...ties, world.chance()]);
    }
    const ranked = setup.fighters.map(({ id, group }) => ({ id, rank: ranks.get(group) ?? [] }));
    return ranked.sort((a, b) => byInitiative(a.rank, b.rank)).map(({ id }) => id);
  }

  /** Catches up with whoever has changed: notes who fell, rolls what that calls for, and seats what was summoned. */
  private catchUp(): void {
    const { world, standing } = this;
    for (const id of world.touched) {
      world.touched.delete(id);
      const fighter = this.fighters.get(id);
      if (!fighter) continue;
      const character = world.character(id);
      const { value } = poolOf(character, "health");
      standing[fighter.side] += Number(value > 0) - Number(fighter.health > 0);
      fighter.health = value;
      if (!value) {
        this.fell.add(id);
        this.setup.simulation.afterFall(world, id);
      }
      for (const { id: creature, by, effect } of this.setup.summoned) {
        const present = by === id && this.fighters.get(creature);
        if (present && !character.effects.some((one) => one.id === effect)) this.unseat(present);
      }
      // What was summoned summons nothing more.
      if (!this.names.has(id) && (character.effects.some(({ flags }) => flags.summons) || this.creatures.has(fighter)))
        this.followSummons(fighter, character);
    }
  }

  /** Catches up, and tells what has changed if anything is being told. */
  private after(about: Omit<Told, "round" | "health" | "gained" | "lost">): void {
    if (this.world.touched.size) this.catchUp();
    if (!this.last) return;
    const one: Told = { ...about, round: this.round, health: [], gained: [], lost: [] };
    for (const [who, now] of this.world.snapshot.characters) {
      const before = this.last.get(who) ?? now;
      const [from, to] = [poolOf(before, "health").value, poolOf(now, "health").value];
      if (from !== to) one.health.push({ who, from, to });
      one.gained.push(...missingFrom(before, now));
      one.lost.push(...missingFrom(now, before));
    }
    this.last = new Map(this.world.snapshot.characters);
    if (about.who || one.health.length || one.gained.length || one.lost.length) this.told?.push(one);
  }

  /** Whether the rules let it be played. */
  private attempt({ id: who }: Fighter, move: Move, aimed: readonly Fighter[], together: number): boolean {
    const targets = aimed.map(({ id }) => id);
    const failed = this.world.playMove(move, who, targets, together);
    if (failed) this.after({ who, name: move.name, label: move.label, targets, failed });
    return failed !== undefined;
  }

  /** The foes in the order in which a fighter would attack them, and how many of its group go for the first. */
  private aimOf(fighter: Fighter): [foes: Fighter[], together: number] {
    const foes = this.sides[otherSide(fighter.side)].filter(({ health }) => health);
    const allies = this.sides[fighter.side].filter(({ health }) => health);
    const focuses = this.setup.tactics[fighter.side].aim === "focus";
    const first = (allies.indexOf(fighter) + this.round) % foes.length;
    let together = 0;
    for (const [at, { group }] of allies.entries())
      if (group === fighter.group && (focuses || (at + this.round) % foes.length === first)) together++;
    return [focuses ? foes.sort((a, b) => a.health - b.health) : foes.splice(first).concat(foes), together];
  }

  /**
   * Makes the worthiest quick or main move that the rules allow, other than those `barred`, and gives it. One who can
   * do nothing to its aim tries the next foe.
   */
  private act(fighter: Fighter, quick: boolean, barred: readonly Move[] = []): Move | undefined {
    const { playbook, tactics } = this.setup;
    const [foes, together] = this.aimOf(fighter);
    const allies = this.sides[fighter.side];
    for (let tries = quick ? 1 : foes.length; tries > 0; tries--) {
      const deliberation = new Deliberation(playbook, this.world, tactics, fighter, allies, foes);
      const refused = [...barred];
      for (let choice; (choice = deliberation.best(quick, refused)); refused.push(choice.move)) {
        const { move, targets, worth } = choice;
        const waits = move.preparation?.turnsLeft(this.world.character(fighter.id)) ?? 0;
        if (!move.preparation || waits <= 0) {
          if (this.attempt(fighter, move, targets, together)) return move;
          continue;
        }
        const otherwise = deliberation.best(quick, [...refused, move])?.worth ?? 0;
        if (worth / (waits + 1) > otherwise && this.attempt(fighter, move.preparation.move, [fighter], 1)) return move;
      }
      foes.push(...foes.splice(0, 1));
    }
    // Too rare to show in its odds, a blow may still get through.
    const [plain] = playbook.styleOf(fighter.kind).free;
    if (!plain || quick || barred.includes(plain)) return undefined;
    return this.attempt(fighter, plain, foes.slice(0, 1), together) ? plain : undefined;
  }

  private mayAct(fighter: Fighter): boolean {
    const { id, health } = fighter;
    return health > 0 && !this.isOver() && this.fighters.has(id) && this.world.game.canAct(this.world.character(id));
  }

  /** Each of the moves that take nothing of the turn, while any is worth making. */
  private actFreely(fighter: Fighter): void {
    const { moves } = fighter.kind;
    const barred = moves.filter(({ free }) => !free);
    while (barred.length < moves.length && this.mayAct(fighter)) {
      const made = this.act(fighter, true, barred);
      if (!made) return;
      barred.push(...moves.filter(({ free }) => free === made.free));
    }
  }

  private takeTurn(fighter: Fighter): void {
    const { simulation, playbook } = this.setup;
    const { moves } = fighter.kind;
    const isBusy = simulation.openTurn(this.world, fighter.id);
    this.after(PASSING);
    if (!isBusy && playbook.optionsOf(fighter.kind).some(({ move }) => move.quick && !move.free))
      this.act(
        fighter,
        true,
        moves.filter(({ free }) => free),
      );
    if (this.mayAct(fighter)) this.act(fighter, false);
    if (!this.mayAct(fighter)) return;
    for (const kind of simulation.extraMoves?.(this.world.character(fighter.id)) ?? [])
      if (this.mayAct(fighter))
        this.act(
          fighter,
          false,
          moves.filter(({ extra }) => kind && extra !== kind),
        );
    if (moves.some(({ free }) => free)) this.actFreely(fighter);
  }

  private isOver(): boolean {
    return !this.standing.heroes || !this.standing.foes;
  }

  /** It is a draw if both sides still stand after so many rounds, or if both fall. */
  play(mostRounds: number): FightResult {
    const { world, fell, standing } = this;
    world.startFight(this.order());
    this.after(PASSING);
    while (!this.isOver()) {
      this.round = world.fights[0]?.round ?? Infinity;
      if (this.round > mostRounds) return { winner: null, rounds: mostRounds, fell };
      const fighter = this.fighters.get(world.current() ?? "");
      if (fighter && this.mayAct(fighter)) this.takeTurn(fighter);
      if (this.isOver()) break;
      // One who left the fight in its own turn has already passed it on.
      if (!fighter || this.fighters.has(fighter.id)) world.nextTurn();
      this.after(PASSING);
    }
    if (standing.heroes) return { winner: "heroes", rounds: this.round, fell };
    return { winner: standing.foes ? "foes" : null, rounds: this.round, fell };
  }
}
