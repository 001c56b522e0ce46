/** How a fight stands for one side, roughly: what health is worth, and how long each fighter has left. */
import { LITTLE, type Influence, type Kind } from "./appraisal.ts";
import type { Side } from "./fighting.ts";
import type { Playbook } from "./playbook.ts";

export interface Tactics {
  /** On the foe with the least health, or on each in turn. */
  aim: "focus" | "spread";
  /** Saved PM go on nothing but healing and reactions. */
  mana: "spend" | "save";
  /** The fallen are healed, where that is worth a turn. */
  heal: boolean;
}

export const USUAL_TACTICS: Readonly<Record<Side, Tactics>> = {
  heroes: { aim: "focus", mana: "spend", heal: true },
  foes: { aim: "spread", mana: "spend", heal: true },
};

export interface Fighter {
  id: string;
  side: Side;
  kind: Kind;
  /** Those of one group share an initiative roll, and attack together. */
  group: string;
  /** As the last move left it. */
  health: number;
}

/** Nobody plans further ahead than so many rounds. */
const HORIZON = 10;

interface Party {
  standing: readonly Fighter[];
  health: number;
  output: number;
  /** How many times longer it lasts for its healers. */
  stamina: number;
  /** Whether it is attacked one by one. */
  focused: boolean;
}

/** For how long some effects will count. */
export interface Span {
  turns: number;
  /** Their bearer's turns that are lost to making them, or gained by making them quickly. */
  offset: number;
  /** They end with their bearer's next attack; as it is attacked or hurt. */
  untilAttack: boolean;
  fragile: boolean;
}

/** Every worth is in points of the foes' health. */
export class Prospects {
  /** What a point of this side's health is worth. */
  readonly rate: number;
  /** The rounds that the fight has left. */
  readonly rounds: number;
  private readonly ours: Party;
  private readonly theirs: Party;

  constructor(
    private readonly playbook: Playbook,
    private readonly side: Side,
    allies: readonly Fighter[],
    foes: readonly Fighter[],
    aims: readonly [ours: Tactics["aim"], theirs: Tactics["aim"]],
  ) {
    const partyOf = (standing: readonly Fighter[], aim: Tactics["aim"]): Party => {
      const party = { standing, health: 0, output: LITTLE, stamina: 1, focused: aim === "focus" };
      let healing = 0;
      for (const { kind, health } of standing) {
        healing += playbook.healingOf(kind);
        party.health += health;
        party.output += playbook.styleOf(kind).output;
      }
      party.stamina = Math.min(3, 1 + healing / party.health);
      return party;
    };
    const [ours, theirs] = [partyOf(allies, aims[1]), partyOf(foes, aims[0])];
    this.ours = ours;
    this.theirs = theirs;
    // In an even fight the two agree. In any other, the lower keeps a side from putting off the end.
    this.rate = Math.min(ours.output / theirs.output, theirs.health / ours.health);
    this.rounds = Math.min(
      HORIZON,
      (theirs.stamina * theirs.health) / ours.output,
      (ours.stamina * ours.health) / theirs.output,
    );
  }

  private partyOf({ side }: Fighter): Party {
    return side === this.side ? this.ours : this.theirs;
  }

  private outputAgainst({ side }: Fighter): number {
    return side === this.side ? this.theirs.output : this.ours.output;
  }

  /** The rounds until a fighter is first attacked. */
  private waitOf(fighter: Fighter): number {
    const own = this.partyOf(fighter);
    if (!own.focused) return 0;
    let [ahead, isPassed] = [0, false];
    for (const one of own.standing) {
      isPassed ||= one === fighter;
      if (one.health < fighter.health || (one.health === fighter.health && !isPassed)) ahead += one.health;
    }
    return (own.stamina * ahead) / this.outputAgainst(fighter);
  }

  /** The harm that a fighter takes in a round, once it is attacked. */
  private pressureOn(fighter: Fighter): number {
    const { focused, standing } = this.partyOf(fighter);
    return this.outputAgainst(fighter) / (focused ? 1 : standing.length);
  }

  /** The rounds that a fighter has left. */
  lifeOf(fighter: Fighter): number {
    return Math.min(
      this.rounds,
      this.waitOf(fighter) + (this.partyOf(fighter).stamina * fighter.health) / this.pressureOn(fighter),
    );
  }

  /** What it is worth that a fighter holds some effects. */
  worthOf(bearer: Fighter, { dealt, taken, health, stays, feeds }: Influence, span: Span): number {
    const wait = this.waitOf(bearer);
    let rounds = Math.min(span.turns, this.lifeOf(bearer));
    if (span.fragile) rounds = Math.min(rounds, wait + 0.5);
    const ahead = Math.max(0, rounds + Math.min(0, span.offset));
    // Each turn's start may end them.
    const held = stays > 0.999 ? ahead : (stays * (1 - stays ** ahead)) / (1 - stays);
    const turns = Math.min(span.untilAttack ? 1 : Infinity, held + Math.max(0, span.offset));
    const exposed = Math.max(0, Math.min(rounds, held + (span.offset ? 1 : 0.5)) - wait);
    const output = (dealt - 1) * (this.playbook.styleOf(bearer.kind).output + LITTLE) * turns;
    const gained = health * Math.min(rounds, held + 1) - (taken - 1) * this.pressureOn(bearer) * exposed;
    const whole = bearer.health * this.partyOf(bearer).stamina;
    const kept = Math.max(-whole, Math.min(gained, whole));
    const fed = Math.min(feeds * Math.min(rounds, held + 1), bearer.health);
    if (bearer.side === this.side) return output + this.rate * kept;
    // Nothing that is done to a foe is better than felling it.
    return Math.min(whole, -this.rate * output - kept) + this.rate * fed;
  }

  /** What it is worth that one of a kind fights on this side, with so much health, for some rounds at most. */
  worthOfJoining(kind: Kind, health: number, rounds: number): number {
    const { ours, theirs } = this;
    const pressure = theirs.output / (ours.focused ? 1 : ours.standing.length + 1);
    const life = Math.min(rounds, this.rounds, Math.max(1, health / pressure));
    return this.playbook.styleOf(kind).output * life + this.rate * Math.min(health, pressure * life);
  }
}
