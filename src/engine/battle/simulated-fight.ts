/** One whole fight in memory, by simple tactics. */
import { poolOf, hasStatus, type Character } from "#engine/character.ts";
import { valueIn } from "#engine/json.ts";
import type { Memory } from "#engine/memory.ts";
import { Impossible } from "#engine/procedure.ts";
import { byInitiative, SIDES, type Move, type Side, type Simulation } from "./fighting.ts";

export interface Tactics {
  /** On the foe with the least health, or on each in turn. */
  aim: "focus" | "spread";
  /** Saved PM go on nothing but healing and reactions. */
  mana: "spend" | "save";
  /** The fallen are healed before anyone is attacked. */
  heal: boolean;
}

export const USUAL_TACTICS: Readonly<Record<Side, Tactics>> = {
  heroes: { aim: "focus", mana: "spend", heal: true },
  foes: { aim: "spread", mana: "spend", heal: true },
};

/** With no positions, an area holds so many foes. */
export const IN_AN_AREA = 3;

export interface Fighter {
  id: string;
  side: Side;
  /** Those of one group share an initiative roll, and attack together. */
  group: string;
  moves: readonly Move[];
}

/** One move of a fight that is being told, and each pool of health that it moved. */
export interface Told extends Pick<Move, "name" | "label"> {
  round: number;
  who: string;
  targets: readonly string[];
  health: { who: string; from: number; to: number }[];
}

export interface FightResult {
  winner: Side | null;
  rounds: number;
  /** Those who were at 0 at any time. */
  fell: Set<string>;
}

/** Nobody spends a turn on the dead, or on an extra. */
const isWorthRaising = (character: Character): boolean =>
  !hasStatus(character, "dead") && !valueIn(character, "system.extra");

export class Battle {
  private readonly fell = new Set<string>();
  /** Those who have used a lasting power with their main action, which each does once, and the quick ones that were tried. */
  private readonly opened = new Set<string>();
  private round = 1;

  constructor(
    private readonly world: Memory,
    private readonly simulation: Simulation,
    private readonly fighters: readonly Fighter[],
    private readonly tactics: Readonly<Record<Side, Tactics>>,
    private readonly told?: Told[],
  ) {}

  private health(who: string): number {
    return poolOf(this.world.character(who), "health").value;
  }

  private standing(side: Side): Fighter[] {
    return this.fighters.filter((one) => one.side === side && this.health(one.id) > 0);
  }

  private order(): Fighter[] {
    const { world } = this;
    const ranks = new Map<string, number[]>();
    for (const { id, group } of this.fighters) {
      if (ranks.has(group)) continue;
      const { total, ties } = world.ask(this.simulation.initiative(world.snapshot, id));
      ranks.set(group, [total, ...ties, world.chance()]);
    }
    return this.fighters.toSorted((a, b) => byInitiative(ranks.get(a.group) ?? [], ranks.get(b.group) ?? []));
  }

  /** Runs something, notes who fell by it, and tells it if anything is being told. */
  private watching(about: Omit<Told, "round" | "health">, act: () => void): void {
    const before = this.told && this.fighters.map(({ id }) => this.health(id));
    act();
    for (const { id } of this.fighters) {
      if (this.health(id)) continue;
      this.fell.add(id);
      this.simulation.afterFall(this.world, id);
    }
    if (!before) return;
    const health = this.fighters
      .map(({ id }, at) => ({ who: id, from: before[at] ?? 0, to: this.health(id) }))
      .filter(({ from, to }) => from !== to);
    if (about.targets.length || health.length) this.told?.push({ ...about, round: this.round, health });
  }

  /** Whether the rules let it be played. */
  private attempt({ id: who }: Fighter, move: Move, targets: readonly string[], together = 1): boolean {
    if (!targets.length || move.mana > poolOf(this.world.character(who), "mana").value) return false;
    try {
      this.watching({ who, name: move.name, label: move.label, targets }, () =>
        move.play(this.world, who, targets, together),
      );
      return true;
    } catch (error) {
      if (error instanceof Impossible) return false;
      throw error;
    }
  }

  /** The foes in the order in which a fighter would attack them, and how many of its group go for the first. */
  private aimOf(fighter: Fighter): [foes: string[], together: number] {
    const foes = this.standing(fighter.side === "heroes" ? "foes" : "heroes").map(({ id }) => id);
    const allies = this.standing(fighter.side);
    const group = allies.filter((one) => one.group === fighter.group);
    if (this.tactics[fighter.side].aim === "focus")
      return [foes.sort((a, b) => this.health(a) - this.health(b)), group.length];
    const placeOf = (one: Fighter): number => (allies.indexOf(one) + this.round) % foes.length;
    const first = placeOf(fighter);
    return [[...foes.slice(first), ...foes.slice(0, first)], group.filter((one) => placeOf(one) === first).length];
  }

  private takeTurn(fighter: Fighter): void {
    const { world, opened } = this;
    const { id, side, moves } = fighter;
    const { mana, heal } = this.tactics[side];
    const [foes, together] = this.aimOf(fighter);
    this.simulation.upkeep?.(world, id);
    const own = poolOf(world.character(id), "health");
    let harmed = false;
    // Healing comes first, then what lasts, then harm.
    for (const move of moves) {
      if (move.kind === "mend" && 3 * own.value <= own.max && this.attempt(fighter, move, [id]) && !move.quick) return;
      if (move.kind !== "heal" || !heal) continue;
      const fallen = this.fighters.filter(
        (one) => one.side === side && !this.health(one.id) && isWorthRaising(world.character(one.id)),
      );
      if (
        this.attempt(
          fighter,
          move,
          fallen.slice(0, move.wide ? undefined : 1).map((one) => one.id),
        ) &&
        !move.quick
      )
        return;
    }
    for (const move of moves) {
      if ((move.kind !== "help" && move.kind !== "hinder") || (move.mana && mana === "save")) continue;
      const key = move.quick ? `${id} ${move.name}` : id;
      const friends = move.wide ? this.standing(side).map((one) => one.id) : [id];
      // A whole turn is worth spending only on several, or on a foe.
      const held = move.kind === "help" && world.character(id).effects.some(({ name }) => name === move.name);
      if (held || opened.has(key) || (!move.quick && move.kind === "help" && friends.length < 2)) continue;
      const toughest = foes.toSorted((a, b) => this.health(b) - this.health(a)).slice(0, move.wide ? IN_AN_AREA : 1);
      if (!this.attempt(fighter, move, move.kind === "help" ? friends : toughest)) continue;
      opened.add(key);
      if (!move.quick) return;
    }
    const reach = Math.min(IN_AN_AREA, foes.length);
    const harms = moves.filter((move) => move.kind === "harm" && !(move.mana && mana === "save"));
    for (const move of harms.sort((a, b) => b.worth * (b.wide ? reach : 1) - a.worth * (a.wide ? reach : 1)))
      harmed ||= this.attempt(fighter, move, foes.slice(0, move.wide ? reach : 1), together);
  }

  private winner(): Side | null | undefined {
    const [heroes, foes] = SIDES.map((side) =>
      this.fighters.some((one) => one.side === side && this.health(one.id) > 0),
    );
    return heroes && foes ? undefined : heroes ? "heroes" : foes ? "foes" : null;
  }

  /** It is a draw if both sides still stand after so many rounds, or if both fall. */
  play(mostRounds: number): FightResult {
    const { world, fell } = this;
    const order = this.order();
    const passing = { who: "", targets: [] };
    this.watching(passing, () => world.startFight(order.map(({ id }) => id)));
    for (; this.round <= mostRounds; this.round++) {
      for (const fighter of order) {
        if (this.winner() === undefined && world.game.canAct(world.character(fighter.id))) this.takeTurn(fighter);
        const winner = this.winner();
        if (winner !== undefined) return { winner, rounds: this.round, fell };
        this.watching(passing, () => world.nextTurn());
      }
    }
    return { winner: null, rounds: mostRounds, fell };
  }
}
