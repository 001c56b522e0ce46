/**
 * A stance is all of a character that the rules go by, but for how full its pools are and when things began. Copies of
 * one character share their stances, and what was worked out for one holds for any other in the same stance.
 */
import { essenceText } from "#engine/battle/essence.ts";
import { isStanding, type Character, type Effect, type Possession } from "#engine/character.ts";
import { isRecord } from "#engine/json.ts";
import { rulesOf, sheetKeyOf } from "#engine/powers/held.ts";
import type { HeldRule, Word } from "#engine/powers/rule.ts";
import { followsNumbers } from "#engine/powers/sheet.ts";
import { plainAmount } from "#engine/powers/stored.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import type { Data } from "#engine/system.ts";
import type { Stamp, Timer } from "#engine/time.ts";
import type { TurnEvent } from "#engine/turns.ts";

export interface Stance {
  id: number;
  /** The same for stances with the same items, and the same effects but for those that only change numbers. */
  equipped: number;
  /** The same, if the items that hold no rules but buttons are left out too: potions, spells, wounds. */
  outward: number;
  /** The same as that, but with every effect whole. */
  inward: number;
  /** It stands, and holds nothing that asks by how much a pool moves. */
  isCalm: boolean;
  /** The events of a turn that its rules or effects wait for. */
  awaits: Record<TurnEvent["name"], boolean>;
  /** It holds a rule that a blow may set off: one that it takes; one that it deals. */
  reacts: boolean;
  strikes: boolean;
}

/** Some of a character, such as its items. */
export interface Part {
  /** The same for parts that are alike. */
  id: number;
  /** Those in it that are running. */
  timers: readonly Timer[];
  /** It holds something that counts the time that passes, and has no end. */
  counts: boolean;
}

/** A character at one moment, with its stance and what time can do to it. */
export interface Reading extends Omit<Part, "id"> {
  character: Character;
  stance: Stance;
  system: Part;
}

export const isStamp = (value: unknown): value is Stamp =>
  isRecord(value) && typeof value.at === "number" && typeof value.world === "string" && value.world !== "";

export const isTimer = (value: unknown): value is Timer => isStamp(value) && "left" in value && "unit" in value;

/** Such an effect is another in each fight, so a stance holds only its essence. Any other is there whole, with its id. */
export const isDated = ({ flags }: Effect): boolean =>
  Boolean(flags.timer ?? flags.acted ?? flags.begun ?? flags.upkeep ?? flags.summons) ||
  flags.turn !== undefined ||
  Object.values(flags).some(isStamp);

/** It remembers a turn, and which one is no part of a stance. */
export const countsTurns = ({ flags }: Effect): boolean =>
  flags.turn !== undefined || Boolean(flags.keeps ?? flags.acted);

/** The flags that say only where an effect came from, what rules it holds and when its time is up. */
const QUIET_FLAGS = "named maker spell inside zone rules timer encounter bearer user source key power".split(" ");

const isQuiet = ({ flags }: Effect): boolean =>
  Object.keys(flags).every((name) => QUIET_FLAGS.includes(name) || (name === "until" && flags.until === "fight"));

const APART_FROM_BLOWS = ["fightStart", "turnStart", "resting"];
const NO_TIMERS: readonly Timer[] = [];

export class Stances {
  private readonly parts = new WeakMap<object, Part>();
  private readonly ids = new Map<string, number>();
  private readonly stances = new Map<string, Stance>();
  /** The keys of `system` that are no part of a stance. */
  private readonly skipped: ReadonlySet<string>;

  constructor(
    private readonly vocabulary: Vocabulary,
    unread: readonly string[],
  ) {
    this.skipped = new Set(["health", "mana", "turn", ...unread]);
  }

  get size(): number {
    return this.ids.size + this.stances.size;
  }

  private idOf(text: string): number {
    let id = this.ids.get(text);
    if (id === undefined) this.ids.set(text, (id = this.ids.size));
    return id;
  }

  private kept<T extends object>(data: T, read: (data: T) => Part): Part {
    let part = this.parts.get(data);
    if (!part) this.parts.set(data, (part = read(data)));
    return part;
  }

  private joined(parts: readonly Part[], more = ""): Part {
    let [text, timers, counts] = [more, NO_TIMERS, false];
    for (const part of parts) {
      text += `${part.id},`;
      if (part.timers.length) timers = [...timers, ...part.timers];
      counts ||= part.counts;
    }
    return { id: this.idOf(text), timers, counts };
  }

  /** Reads any plain data. Of a moment, its text only says whether it is there and has run out. */
  private readonly readData = (data: object): Part => {
    const timers: Timer[] = [];
    let counts = false;
    const text = JSON.stringify(data, (_key, value: unknown) => {
      if (!isStamp(value)) return value;
      if (!isTimer(value)) counts = true;
      else if (value.left) timers.push(value);
      return { ...value, at: 0, point: null, left: isTimer(value) && value.left > 0 };
    });
    return { id: this.idOf(text), timers, counts };
  };

  /** The same for equal data. */
  readonly dataId = (data: object): number => this.kept(data, this.readData).id;

  private readonly readItems = (items: readonly Possession[]): Part =>
    this.joined(items.map((item) => this.kept(item, this.readData)));

  private readonly readEffect = (effect: Effect): Part => {
    const { timer, idleInFight, until, encounter } = effect.flags;
    const isUnbound = until === "fight" && !encounter;
    if (!isDated(effect)) return { id: this.idOf(JSON.stringify(effect)), timers: NO_TIMERS, counts: isUnbound };
    const runs = timer?.left && !idleInFight && until !== "turn";
    const counts = Object.entries(effect.flags).some(
      ([name, value]) => name !== "timer" && name !== "acted" && isStamp(value),
    );
    return { id: this.idOf(essenceText(effect)), timers: runs ? [timer] : NO_TIMERS, counts: counts || isUnbound };
  };

  private readonly readEffects = (effects: readonly Effect[]): Part =>
    this.joined(effects.map((effect) => this.kept(effect, this.readEffect)));

  private readSystem(system: object): Part {
    const parts: Part[] = [];
    let plain = "";
    for (const key in system) {
      if (this.skipped.has(key)) continue;
      const value = (system as Data)[key];
      if (typeof value === "object" && value) parts.push(this.kept(value, this.readData));
      else plain += `${String(value)},`;
    }
    return this.joined(parts, plain);
  }

  private isSameSystem(a: object, b: object): boolean {
    if (a === b) return true;
    for (const key in a) if ((a as Data)[key] !== (b as Data)[key] && !this.skipped.has(key)) return false;
    return true;
  }

  /** The same for characters of a type whose numbers come out the same, if those follow no pool. */
  sheetKey(character: Omit<Character, "numbers">): string {
    const [items, effects] = [
      this.kept(character.items, this.readItems),
      this.kept(character.effects, this.readEffects),
    ];
    return `${this.readSystem(character.system).id} ${items.id} ${effects.id}`;
  }

  /** `kind` parts those who are alike in all but who they are. `earlier` is the same character's last reading. */
  of(character: Character, kind: number, earlier?: Reading): Reading {
    const { items, effects, numbers } = character;
    const isSame = earlier && this.isSameSystem(character.system, earlier.character.system);
    const system = isSame ? earlier.system : this.readSystem(character.system);
    const [held, borne] = [this.kept(items, this.readItems), this.kept(effects, this.readEffects)];
    const text = `${kind} ${system.id} ${Number(isStanding(character))} ${held.id} ${borne.id} ${this.dataId(numbers)}`;
    let stance = this.stances.get(text);
    if (!stance) this.stances.set(text, (stance = this.stanceOf(character, kind)));
    const isTimed = system.timers.length + held.timers.length + borne.timers.length > 0;
    const timers = isTimed ? [...system.timers, ...held.timers, ...borne.timers] : NO_TIMERS;
    return { character, stance, system, timers, counts: system.counts || held.counts || borne.counts };
  }

  /** Whether all that a verb does is in the character's numbers. */
  private isSheetWord(word: Word): boolean {
    const { vocabulary } = this;
    const isNumber = vocabulary.of("do", word).modifies && sheetKeyOf(vocabulary, word);
    return Boolean(isNumber) && !plainAmount(word.amount).dice;
  }

  private stanceOf(character: Character, kind: number): Stance {
    const { items, effects } = character;
    const rules = rulesOf(this.vocabulary, character);
    const bears = ({ id }: Possession): boolean =>
      rules.some(({ holder, rule }) => holder.id === id && rule.when.type !== "use");
    const bearing = this.readItems(items.filter(bears)).id;
    const isOnSheet = ({ rule }: HeldRule): boolean =>
      rule.when.type === "always" && !rule.to && rule.do.every((word) => this.isSheetWord(word));
    const isSheetOnly = (effect: Effect): boolean =>
      isQuiet(effect) &&
      !effect.statuses.length &&
      rules.filter(({ holder }) => holder.id === effect.id).every(isOnSheet);
    const felt = effects.flatMap((effect) => (isSheetOnly(effect) ? [] : this.idOf(essenceText(effect))));
    const body = `${kind} ${Number(isStanding(character))}`;
    const moments = rules.map(({ rule }) => this.vocabulary.of("when", rule.when));
    const holds = (type: string): boolean => moments.some((moment) => moment.type === type);
    const onBlows = moments.filter(({ kind, type }) => kind === "trigger" && !APART_FROM_BLOWS.includes(type));
    const flagged = (...names: string[]): boolean =>
      effects.some(({ flags }) => names.some((name) => flags[name] !== undefined));
    return {
      id: this.stances.size,
      equipped: this.idOf(`${body} ${this.kept(items, this.readItems).id} ${felt.join()}`),
      outward: this.idOf(`${body} ${bearing} ${felt.join()}`),
      inward: this.idOf(`${body} ${bearing} ${this.kept(effects, this.readEffects).id} whole`),
      isCalm: isStanding(character) && effects.every(isQuiet) && !followsNumbers(this.vocabulary, character),
      awaits: {
        enterFight: holds("fightStart"),
        startTurn: holds("turnStart") || flagged("inside") || effects.some(countsTurns),
        endTurn: flagged("turn"),
        leaveFight: true,
      },
      reacts: onBlows.some(({ type }) => type !== "hit"),
      strikes: onBlows.some(({ type }) => type !== "damaged"),
    };
  }
}
