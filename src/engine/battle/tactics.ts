/** Choosing a move: each is worth what it is expected to do to its targets as they now are, less what it costs. */
import { manaToKeep } from "#engine/powers/upkeep.ts";
import { hasStatus, poolOf, type Character, type Effect } from "#engine/character.ts";
import { valueIn } from "#engine/json.ts";
import { fitsUse } from "#engine/powers/use.ts";
import type { Memory } from "#engine/memory.ts";
import { clockOf } from "#engine/snapshot.ts";
import { meanLoss, turnsOf, type Appraisal, type Lasting } from "./appraisal.ts";
import { otherSide, type Move, type Side } from "./fighting.ts";
import { timesNeeded, type Option, type Playbook } from "./playbook.ts";
import { Prospects, type Fighter, type Span, type Tactics } from "./prospects.ts";

/** Harm is sure and the rest is a guess, so it counts for this much. A wrong guess would make a power a burden. */
const CAUTION = 0.75;
/** What a PM, and an item or a use, are worth beyond this fight. */
const MANA_WORTH = 0.15;
const USE_WORTH = 0.3;
/** What harm in a later round is worth, against the same now. */
const LATER = 0.7;
/** PM are set aside for so many turns of what is kept up. If it lapses for want of them, it was paid for in vain. */
const KEPT_FOR = 18;
/** Of two blows that would both be enough, the heavier is struck. */
const [TIE, HEAVY] = [0.0001, 100];
/** Healing that costs something waits until this much of it would not be wasted. */
const NOT_WASTED = 0.6;

export interface Choice {
  move: Move;
  targets: Fighter[];
  worth: number;
}

/** Something that PM could go on later: what it gains each time, its price, and how often it could be of use. */
interface ManaUse {
  gain: number;
  mana: number;
  times: number;
}

/** Nobody spends a turn on the dead, or on an extra. */
const isWorthRaising = (character: Character): boolean =>
  !hasStatus(character, "dead") && !valueIn(character, "system.extra");

const isKeeper = ({ flags }: Effect): boolean => Boolean(flags.keeps ?? flags.upkeep);

/** Whether one effect would only renew the other, or repeat its conditions. */
const repeats = (held: Effect, { flags, statuses }: Effect): boolean =>
  held.active &&
  ((Boolean(flags.power) && held.flags.power === flags.power && !flags.stacks) ||
    (statuses.length > 0 && statuses.every((status) => held.statuses.includes(status))));

const spanOf = (effects: readonly Effect[], turns: number, offset = 0): Span => ({
  turns,
  offset,
  untilAttack: effects.some(({ flags }) => flags.untilAttack),
  fragile: effects.some(({ flags }) => flags.until === "damage" && !flags.untilAttack),
});

/** One fighter's view of the fight at one moment. */
export class Deliberation {
  private readonly self: Character;
  private readonly own: Tactics;
  private known?: Prospects;
  private uses?: ManaUse[];

  /** `allies` are all of its side. `foes` are those that stand, in the order in which it would attack them. */
  constructor(
    private readonly playbook: Playbook,
    private readonly world: Memory,
    private readonly tactics: Readonly<Record<Side, Tactics>>,
    private readonly actor: Fighter,
    private readonly allies: readonly Fighter[],
    private readonly foes: readonly Fighter[],
  ) {
    this.self = world.character(actor.id);
    this.own = tactics[actor.side];
  }

  private get prospects(): Prospects {
    const { side } = this.actor;
    const aims = [this.own.aim, this.tactics[otherSide(side)].aim] as const;
    return (this.known ??= new Prospects(
      this.playbook,
      side,
      this.allies.filter(({ health }) => health),
      this.foes,
      aims,
    ));
  }

  /** The PM that it can spend: those that what it keeps up will not need. */
  private get mana(): number {
    const { value } = poolOf(this.self, "mana");
    let upkeep = 0;
    for (const effect of this.self.effects) upkeep += manaToKeep(effect);
    return Math.max(0, value - KEPT_FOR * upkeep);
  }

  /** The worthiest move that is not among those `refused`, if any is worth making. Harm is aimed at the first foe. */
  best(quick: boolean, refused: readonly Move[]): Choice | undefined {
    let best: Choice | undefined;
    for (const option of this.playbook.optionsOf(this.actor.kind)) {
      const { move, mana } = option;
      if (Boolean(move.quick) !== quick || (mana && mana > this.mana) || refused.includes(move)) continue;
      const onFoes = option.onFoes ? this.onFoes(option) : undefined;
      const onAllies = option.onAllies ? this.onAllies(option) : undefined;
      if (onFoes && onFoes.worth > (best?.worth ?? 0)) best = onFoes;
      if (onAllies && onAllies.worth > (best?.worth ?? 0)) best = onAllies;
    }
    return best;
  }

  private appraisal({ move }: Option, { kind }: Fighter): Appraisal {
    return this.playbook.appraiser.of(this.actor.kind, move, kind);
  }

  private fits({ asks: rule }: Move, { id }: Fighter): boolean {
    return !rule || fitsUse(this.world.game.vocabulary, this.world.snapshot, { user: this.actor.id, rule }, id);
  }

  private harmTo(option: Option, foe: Fighter): number {
    const [appraisal, blows] = [this.appraisal(option, foe), option.move.blows ?? 1];
    return Math.min(foe.health, blows * meanLoss(appraisal, foe.health)) + TIE * meanLoss(appraisal, HEAVY);
  }

  private onFoes(option: Option): Choice | undefined {
    const { move } = option;
    const [aim] = this.foes;
    if (!aim || (option.mana && this.own.mana === "save")) return undefined;
    const usual = this.appraisal(option, aim);
    const isBlow = (move.reach ?? 1) === 1 && !move.asks && !option.lifts && usual.losses.length > 0;
    if (isBlow && !usual.lasting.length)
      return { move, targets: [aim], worth: this.harmTo(option, aim) + this.ownPart(option, usual) };
    // Harm away from the aim counts only in an area. What lasts may go wherever it does most.
    const worthOn = (foe: Fighter): number => {
      const harm = foe === aim || (move.reach ?? 1) > 1 ? this.harmTo(option, foe) : 0;
      const survives = Math.min(1, Math.max(0, 1 - harm / foe.health));
      return harm + survives * this.effectsOn(option, foe, this.appraisal(option, foe));
    };
    return this.among(option, isBlow && !option.mana ? [aim] : this.foes, worthOn);
  }

  private onAllies(option: Option): Choice | undefined {
    const { move } = option;
    const reached = move.on === "self" ? [this.actor] : this.allies;
    const saves = option.mana > 0 && this.own.mana === "save";
    const worthOn = (ally: Fighter): number => {
      if (!ally.health) return this.raising(option, ally);
      const appraisal = this.appraisal(option, ally);
      return this.healing(option, ally, appraisal) + (saves ? 0 : this.effectsOn(option, ally, appraisal));
    };
    return this.among(option, reached, worthOn);
  }

  /** A move on as many as it reaches of those on whom it is worth most. */
  private among(option: Option, some: readonly Fighter[], worthOn: (one: Fighter) => number): Choice | undefined {
    const { move } = option;
    const rated: { one: Fighter; worth: number }[] = [];
    for (const one of some) {
      const worth = this.fits(move, one) ? worthOn(one) : 0;
      if (worth > 0) rated.push({ one, worth });
    }
    const chosen = rated.sort((a, b) => b.worth - a.worth).slice(0, move.reach ?? 1);
    const [first] = chosen;
    if (!first) return undefined;
    const own = this.ownPart(option, this.appraisal(option, first.one), first.one);
    return { move, targets: chosen.map(({ one }) => one), worth: chosen.reduce((sum, { worth }) => sum + worth, own) };
  }

  private healing({ mana }: Option, ally: Fighter, appraisal: Appraisal): number {
    if (!appraisal.losses.length) return 0;
    const { max } = poolOf(this.world.character(ally.id), "health");
    const change = -meanLoss(appraisal, max);
    if (change < 0) return this.prospects.rate * change * (-change < ally.health / 2 ? 1 : max);
    const healed = -meanLoss(appraisal, max - ally.health);
    if (!healed || ((mana || appraisal.spends) && healed < NOT_WASTED * change)) return 0;
    // The nearer someone is to falling, the surer it is that the healing will be needed.
    return CAUTION * this.prospects.rate * healed * (1.5 - ally.health / max);
  }

  private raising(option: Option, ally: Fighter): number {
    const fallen = this.world.character(ally.id);
    if (!this.own.heal || meanLoss(this.appraisal(option, this.actor)) >= 0 || !isWorthRaising(fallen)) return 0;
    const appraisal = this.playbook.appraiser.onFallen(this.actor.kind, option.move, ally.kind, fallen);
    if (!appraisal.raises) return 0;
    const health = -meanLoss(appraisal, fallen.numbers.max.health) / appraisal.raises;
    return CAUTION * appraisal.raises * this.prospects.worthOfJoining(ally.kind, health, Infinity);
  }

  /** What a move does to a target besides its health: what it leaves, what it lifts, and PM. */
  private effectsOn(option: Option, target: Fighter, appraisal: Appraisal): number {
    let worth = 0;
    for (const lasting of appraisal.lasting)
      if (!lasting.onUser || target.kind === this.actor.kind) worth += this.leaving(option, target, appraisal, lasting);
    if (appraisal.restores && target === this.actor) worth += this.regaining(appraisal.restores);
    return CAUTION * (worth + (option.lifts ? this.lifting(option, target) : 0));
  }

  private leaving({ move, mana }: Option, target: Fighter, appraisal: Appraisal, lasting: Lasting): number {
    const { effects, chance } = lasting;
    const bearer = this.world.character(target.id);
    if (bearer.effects.length && effects.some((one) => bearer.effects.some((held) => repeats(held, one)))) return 0;
    let { turns } = lasting;
    if (effects.some(({ flags }) => flags.source)) turns = Math.min(turns, this.prospects.lifeOf(this.actor));
    const upkeep = upkeepOf(appraisal);
    if (upkeep) turns = Math.min(turns, 1 + (this.mana - mana) / upkeep);
    const offset = target !== this.actor ? 0 : move.quick ? 1 : -1;
    const span = spanOf(effects, turns, offset);
    // A sleep that damage ends is wasted on someone who is poisoned or burning.
    const hurts = (held: Effect): boolean =>
      Boolean(held.flags.acted) && this.playbook.appraiser.influenceOf(target.kind, held).health < 0;
    if (span.fragile && bearer.effects.some(hurts)) return 0;
    const influence = lasting.influence();
    // Whoever cannot act has no blows to lose or to better.
    const felt = this.world.game.canAct(bearer) ? influence : { ...influence, dealt: 1, taken: 1 };
    let worth = this.prospects.worthOf(target, felt, span);
    for (const kind of lasting.onUser ? this.playbook.calledBy(this.actor.kind, lasting) : [])
      worth += this.prospects.worthOfJoining(kind, kind.character.numbers.max.health, turns);
    return chance * worth;
  }

  private lifting({ move }: Option, target: Fighter): number {
    const { appraiser } = this.playbook;
    let worth = 0;
    for (const effect of this.world.character(target.id).effects) {
      const chance = appraiser.lifts(this.actor.kind, move, target.kind, effect);
      if (!chance) continue;
      // What a foe keeps up on itself, it can begin again in its next turn.
      const isRenewed = effect.flags.source?.who === target.id;
      const span = spanOf([effect], isRenewed ? 1 : turnsOf(effect, clockOf(this.world.snapshot, target.id)));
      worth -= chance * this.prospects.worthOf(target, appraiser.influenceOf(target.kind, effect), span);
    }
    return worth;
  }

  private regaining(amount: number): number {
    const { value, max } = poolOf(this.self, "mana");
    return this.worthLater(Math.min(max, value + amount)) - this.worthLater(value);
  }

  /** What a move does to its user, with its price. */
  private ownPart(option: Option, appraisal: Appraisal, target?: Fighter): number {
    let worth = appraisal.spends ? -USE_WORTH : 0;
    const { mana } = option;
    if (appraisal.ownHealth) {
      const { value, max } = poolOf(this.self, "health");
      if (-appraisal.ownHealth >= value) return -Infinity;
      worth += this.prospects.rate * Math.min(appraisal.ownHealth, max - value);
    }
    for (const lasting of appraisal.lasting) {
      if (!lasting.onUser) continue;
      // One thing is kept up at a time.
      if (lasting.effects.some(isKeeper) && this.self.effects.some(isKeeper)) return -Infinity;
      if (target?.kind !== this.actor.kind) worth += this.leaving(option, this.actor, appraisal, lasting);
    }
    const upkeep = upkeepOf(appraisal);
    if (!mana && !upkeep) return worth;
    const paid = mana + upkeep * Math.max(0, this.prospects.lifeOf(this.actor) - 1);
    const left = this.mana - mana - KEPT_FOR * upkeep;
    return worth - MANA_WORTH * paid - this.worthLater(this.mana) + this.worthLater(left);
  }

  /** What so many PM would add to its later turns. */
  private worthLater(mana: number): number {
    // A fight mostly runs longer than it looks, as blows grow fewer and wounds are healed.
    const turns = Math.max(0, 2 * this.prospects.lifeOf(this.actor) - 1);
    if (!turns) return 0;
    let most = 0;
    for (const use of (this.uses ??= this.usesOfMana()))
      if (mana >= use.mana) most = Math.max(most, use.gain * Math.min(turns, use.times, mana / use.mana));
    return LATER * most;
  }

  /** By how much each move that costs PM beats the best free one: in harm to the foe with most health, or in healing. */
  private usesOfMana(): ManaUse[] {
    const toughest = this.foes.reduce((a, b) => (b.health > a.health ? b : a));
    const wound = NOT_WASTED * poolOf(this.self, "health").max;
    const worthOf = (option: Option): number => {
      if (!option.onFoes) return -this.prospects.rate * meanLoss(this.appraisal(option, this.actor), wound);
      if (option.mana && this.own.mana === "save") return 0;
      const appraisal = this.appraisal(option, toughest);
      // What lasts counts here only if it comes with a blow, since that can be struck again and again.
      const lasting = appraisal.losses.length ? this.effectsOn(option, toughest, appraisal) : 0;
      return (this.harmTo(option, toughest) + lasting) * Math.min(option.move.reach ?? 1, this.foes.length);
    };
    const options = this.playbook.optionsOf(this.actor.kind).filter(({ move }) => !move.quick);
    let free = 0;
    for (const option of options) if (option.onFoes && !option.mana) free = Math.max(free, worthOf(option));
    return options
      .filter(({ mana }) => mana)
      .map((option) => ({
        gain: worthOf(option) - free - MANA_WORTH * option.mana,
        mana: option.mana,
        times: timesNeeded(option),
      }));
  }
}

/** The mean PM that a move then takes of its user in each turn. */
function upkeepOf({ lasting }: Appraisal): number {
  let most = 0;
  for (const one of lasting) if (one.onUser) most = Math.max(most, -one.influence().mana);
  return most;
}
