/** A move's plan, and what each fall of its dice comes to, kept for the next two characters in the same stances. */
import { rowsOf, waitsOf } from "#engine/action/action.ts";
import { once } from "#engine/battle/appraisal.ts";
import type { Move } from "#engine/battle/fighting.ts";
import type { Character } from "#engine/character.ts";
import { present, run, type Application } from "#engine/procedure.ts";
import type { Snapshot, Tally } from "#engine/snapshot.ts";
import { newTree, type Recall, type Thrower, type Tree } from "./recall.ts";
import type { Reading } from "./stances.ts";
import type { Both, Pair } from "./watch.ts";

/** All that a move did once its dice were rolled. */
export interface Script {
  price: Application[];
  tallies: Tally[];
  landing: Application[];
}

/** A script as JSON, with marks in place of its two characters. Equal ones are the same object. */
interface Form {
  text: string;
}

export interface Planned {
  refused: boolean;
  /** Both are missing if the plan cannot be kept. */
  plan?: unknown;
  outcomes?: Tree<Form>;
}

/** What is known of one character's moves on another. */
export interface Duel {
  pair: Pair;
  plans: Map<Move, Map<number, Tree<Planned>>>;
  scripts: Map<Form, Script>;
}

const MARKS = ["\u{e000}", "\u{e001}"] as const;
/** Stands for the id of one performance, which nothing that is kept may hold. */
const KEY = "\u{e002}";

/** Whether an effect of one was left by the other, as a charm is. */
function isBoundTo({ effects }: Character, other: string): boolean {
  for (const { flags } of effects) if (flags.user === other || flags.source?.who === other) return true;
  return false;
}

/** The same for two characters who are bound to each other in the same ways: 0 to 3. */
export const bondsOf = (one: Character, other: Character): number =>
  Number(isBoundTo(one, other.id)) + 2 * Number(isBoundTo(other, one.id));

/** Something as JSON that names neither character; undefined if it names one of their effects. */
function unnamed(data: unknown, snapshot: Snapshot, pair: Pair): string | undefined {
  let text = JSON.stringify(data);
  for (const [role, who] of pair.entries()) {
    // Once in quotes, and once in the quotes of a tag's own JSON.
    text = text.replaceAll(`"${who}"`, `"${MARKS[role]}"`).replaceAll(`"${who}\\"`, `"${MARKS[role]}\\"`);
    if (present(snapshot, who).effects.some(({ id }) => text.includes(id))) return undefined;
  }
  return text;
}

/** A plan that holds a rule's context holds its whole world. */
function isPlain(value: unknown): boolean {
  if (typeof value === "function" || value instanceof Map) return false;
  return typeof value !== "object" || !value || Object.values(value).every(isPlain);
}

export class KnownMoves {
  private readonly duels = new Map<string, Map<string, Duel>>();
  private readonly outcomes = new Map<Move, Map<string, Tree<Form>>>();
  private readonly forms = new Map<string, Form>();

  /** `ready` is given each list of applications that will be made again and again, and gives those worth making. */
  constructor(
    private readonly recall: Recall,
    private readonly ready: (applications: Application[], snapshot: Snapshot) => Application[],
  ) {}

  duelOf(actor: string, target: string): Duel {
    const known = this.duels.get(actor)?.get(target);
    if (known) return known;
    const duel: Duel = { pair: [actor, target], plans: new Map(), scripts: new Map() };
    once(this.duels, actor, () => new Map<string, Duel>()).set(target, duel);
    return duel;
  }

  /** Whether a rule stands against a move and, where it can be kept, its plan. */
  plan(world: Thrower, duel: Duel, move: Move, actor: Reading, target: Reading, together: number): Planned | null {
    const { pair } = duel;
    const bonds = bondsOf(actor.character, target.character);
    // A power may ask after any effect.
    const [ours, theirs] = move.asks
      ? [actor.stance.id, target.stance.id]
      : [actor.stance.equipped, target.stance.outward];
    const key = ((ours * 2 ** 19 + theirs) * 512 + together) * 4 + bonds;
    const plans = duel.plans.get(move) ?? once(duel.plans, move, () => new Map<number, Tree<Planned>>());
    const tree = plans.get(key) ?? once(plans, key, newTree<Planned>);
    return this.recall.of(tree, world, [actor.character, target.character], (snapshot) => {
      const { plan, objections } = move.action.plan(snapshot, pair[0], move.choices([pair[1]], together));
      if (objections.length) return { refused: true };
      if (!isPlain(plan)) {
        // A power's conditions are held against it only as it is rolled.
        const first = move.action.roll(snapshot, pair[0], plan).next();
        return { refused: !first.done && first.value.kind === "objection" };
      }
      const text = unnamed(plan, snapshot, pair);
      if (!text) return { refused: false };
      const outcomes = once(this.outcomes, move, () => new Map<string, Tree<Form>>());
      const stances = `${actor.stance.outward} ${target.stance.outward} ${bonds} ${Number(pair[0] === pair[1])}`;
      return { refused: false, plan, outcomes: once(outcomes, `${stances} ${text}`, newTree<Form>) };
    });
  }

  /** Rolls a plan. Null says that its steps must be played, as when it waits for somebody or starts a timer. */
  roll(world: Thrower, duel: Duel, both: Both, { action }: Move, plan: unknown, outcomes: Tree<Form>): Script | null {
    const { pair, scripts } = duel;
    const form = this.recall.of(outcomes, world, both, (snapshot, answer) => {
      const origin = { who: pair[0], key: KEY };
      const state = run(action.roll(snapshot, origin.who, plan), answer);
      if (waitsOf(action, state).length) return null;
      const { changes: price = [], tallies = [] } = action.price?.(snapshot, origin, state) ?? {};
      const landing = action.lands(snapshot, origin, state, rowsOf(action, state));
      const text = unnamed({ price, tallies, landing }, snapshot, pair);
      // What is kept up has names in its keys, which cannot be told from the rest. A turn is another each time.
      if (!text || text.includes(KEY) || /"(?:keeps|zone|source|turn)":/.test(text)) return null;
      return once(this.forms, text, () => ({ text }));
    });
    if (!form) return null;
    const known = scripts.get(form);
    if (known) return known;
    const text = form.text.replaceAll(MARKS[0], () => pair[0]).replaceAll(MARKS[1], () => pair[1]);
    const { price, tallies, landing } = JSON.parse(text) as Script;
    const script = { price: this.ready(price, world.snapshot), tallies, landing: this.ready(landing, world.snapshot) };
    scripts.set(form, script);
    return script;
  }
}
