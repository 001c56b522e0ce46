/**
 * Who is in the forecast's window. It starts from an encounter, a combat or the heroes at hand, read anew at each
 * opening, and this browser keeps what the narrator changed of that.
 */
import { SIDES, type Side } from "#engine/battle/fighting.ts";
import { USUAL_TACTICS, type Tactics } from "#engine/battle/prospects.ts";
import { isRecord } from "#engine/json.ts";
import { documentAt } from "#features/grants/library.ts";
import { characterOf } from "#host/data/character.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { gameAtHand, partyAtHand } from "./at-hand.ts";
import { fightOf, gameOfEncounter } from "./encounters/read.ts";
import { modelOf } from "./encounters/save.ts";
import { countedLines, membersOf, type Fight, type Line } from "./fight.ts";
import { forecastDrafts } from "./settings.ts";
import { fightersIn, onSide } from "./sides.ts";

/** Those of one kind on a side. `given` are the ones that it started with, as they are; more are copies of `model`. */
export interface Kind {
  model: Actor;
  given: Line[];
  count: number;
}

interface Draft {
  /** The counts that differ from what it started with, by each model's UUID. */
  counts: Record<Side, [uuid: string, count: number][]>;
  tactics: Record<Side, Tactics>;
}

const DRAFTS_KEPT = 12;

const givenCount = ({ given }: Pick<Kind, "given">): number => membersOf(given).length;

function kindsIn(lines: readonly Line[]): Kind[] {
  return [...new Set(lines.map(({ actor }) => modelOf(actor)))].map((model) => {
    const given = lines.filter(({ actor }) => modelOf(actor) === model);
    return { model, given, count: givenCount({ given }) };
  });
}

function linesOf({ model, given, count }: Kind): Line[] {
  let left = count;
  const lines = given.map((line) => {
    const kept = Math.min(left, line.count);
    left -= kept;
    return { ...line, count: kept };
  });
  const copies = lines.findLast(({ actor }) => actor === model);
  if (copies) copies.count += left;
  else lines.push({ actor: model, count: left });
  return lines.filter((line) => line.count > 0);
}

function storedDrafts(): Record<string, Draft> {
  const stored: unknown = JSON.parse(forecastDrafts.get());
  return isRecord(stored) ? (stored as Record<string, Draft>) : {};
}

export class Setup {
  /** A kind that is down to none stays, so that its absence is kept. */
  readonly kinds: Record<Side, Kind[]>;
  tactics: Record<Side, Tactics> = structuredClone(USUAL_TACTICS);
  private readonly key: string;

  constructor(
    readonly ruleset: Ruleset,
    private readonly start: Fight,
    readonly encounter?: Item,
  ) {
    this.kinds = { heroes: kindsIn(start.sides.heroes), foes: kindsIn(start.sides.foes) };
    this.key = `${game.world.id} ${encounter?.uuid ?? start.combat?.uuid ?? ruleset.id}`;
  }

  get fight(): Fight {
    const { heroes, foes } = this.kinds;
    return { ...this.start, sides: { heroes: heroes.flatMap(linesOf), foes: foes.flatMap(linesOf) } };
  }

  /** Whether it starts from nothing but a party, and so may change its game. */
  get isFree(): boolean {
    return !this.encounter && !this.start.combat;
  }

  get isChanged(): boolean {
    return SIDES.some((side) => this.kinds[side].some((kind) => kind.count !== givenCount(kind)));
  }

  /** The kind of an actor, which is added to a side with none of it if it is not there. Undefined if the actor is gone. */
  async kindAt(side: Side, uuid: string): Promise<Kind | undefined> {
    const model = await documentAt(uuid);
    if (!(model instanceof foundry.documents.Actor) || !characterOf(model)) return undefined;
    const kinds = this.kinds[side];
    if (!kinds.some((kind) => kind.model.uuid === uuid)) kinds.push({ model, given: [], count: 0 });
    return kinds.find((kind) => kind.model.uuid === uuid);
  }

  async restore(): Promise<this> {
    const draft = storedDrafts()[this.key];
    if (!draft) return this;
    this.tactics = draft.tactics;
    for (const side of SIDES)
      for (const [uuid, count] of draft.counts[side]) Object.assign((await this.kindAt(side, uuid)) ?? {}, { count });
    return this;
  }

  keep(): Promise<unknown> {
    const changesIn = (side: Side): [string, number][] =>
      this.kinds[side].filter((kind) => kind.count !== givenCount(kind)).map(({ model, count }) => [model.uuid, count]);
    return this.store({ counts: { heroes: changesIn("heroes"), foes: changesIn("foes") }, tactics: this.tactics });
  }

  /** Forgets the sides, and keeps the tactics. */
  discard(): Promise<unknown> {
    return this.store({ counts: { heroes: [], foes: [] }, tactics: this.tactics });
  }

  private store(draft: Draft): Promise<unknown> {
    const others = Object.entries(storedDrafts()).filter(([key]) => key !== this.key);
    return forecastDrafts.set(JSON.stringify(Object.fromEntries([...others, [this.key, draft]].slice(-DRAFTS_KEPT))));
  }
}

export function setupOfParty(ruleset: Ruleset): Promise<Setup> {
  return new Setup(ruleset, { sides: { heroes: countedLines(partyAtHand(ruleset)), foes: [] } }).restore();
}

/** From an encounter, or else the tracker's combat, or else the heroes of the viewed scene. */
export async function setupOf(encounter?: Item): Promise<Setup> {
  if (encounter) return new Setup(gameOfEncounter(encounter), await fightOf(encounter), encounter).restore();
  const { combat } = game;
  const ruleset = combat && rulesetOf(fightersIn(combat)[0]);
  if (!combat || !ruleset) return setupOfParty(gameAtHand());
  const sides = { heroes: countedLines(onSide(combat, "heroes")), foes: countedLines(onSide(combat, "foes")) };
  return new Setup(ruleset, { sides, combat }).restore();
}
