import { clamp } from "./system.ts";
import type { Change, NewEffect, NewItem, Step } from "./change.ts";
import {
  POOLS,
  POOL_PATHS,
  hasStatus,
  type Character,
  type Effect,
  type EffectFlags,
  type Possession,
} from "./character.ts";
import type { Game } from "./game.ts";
import { sameJson, stableId } from "./json.ts";
import { settleShared } from "./lasting.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { isSamePower } from "#engine/powers/maker.ts";
import { spendUse } from "#engine/powers/spent-uses.ts";
import type { HeldRule } from "#engine/powers/rule.ts";
import { bearsOnSheet, followsNumbers } from "#engine/powers/sheet.ts";
import { clockOf, fightOf, type Snapshot } from "./snapshot.ts";
import { afterStep, findHeld, holderOf, passage, valueAtPlace } from "./steps.ts";
import { priorityOf } from "./terms.ts";
import { turnReached } from "./turns.ts";

/** Rules that keep setting one another off stop here. */
const SETTLE_PASSES = 12;

export const prepared = <C extends Character>(game: Game<C>, character: C, settings: unknown): C => ({
  ...character,
  numbers: game.prepare(character, settings),
});

function isMet(character: Character, change: Change): boolean {
  if (change.op !== "require") return true;
  if ("status" in change) return hasStatus(character, change.status);
  const value = valueAtPlace(character, change);
  if (change.includes !== undefined) return Array.isArray(value) && value.includes(change.includes);
  return change.atLeast === undefined ? sameJson(value, change.equals) : Number(value) >= change.atLeast;
}

/** Whether all that some changes require is so. */
export const meets = (character: Character, changes: readonly Change[]): boolean =>
  changes.every((change) => isMet(character, change));

/** Works out, without writing, the steps that some changes come to on one character, and what it is like after. */
export class Plan<C extends Character = Character> {
  readonly steps: Step[] = [];
  readonly tags: string[] = [];
  private created = 0;

  constructor(
    private readonly game: Game<C>,
    private readonly snapshot: Snapshot<C>,
    public character: C,
    private readonly id: string,
    /** How the character was before any steps that are already done. */
    private readonly before: C = character,
  ) {}

  add(changes: readonly Change[]): this {
    for (const change of changes) {
      if (change.op === "tag") this.tags.push(change.tag);
      else if (change.op === "add") this.move(change);
      else if (change.op === "set") this.set(change);
      else if (change.op === "status") this.toggle(change);
      else if (change.op === "use") this.countUse(change);
      else if (change.op === "delete") this.delete(change);
      else if (change.op === "create" && change.name === "Item") this.createItem(change.data);
      else if (change.op === "create") this.createEffect(change.data, String(this.created++));
    }
    return this;
  }

  /** Adds what must follow. `done` are steps that were made before this plan, as by hand. */
  settle(done: readonly Step[] = []): this {
    const { game, id, before, tags } = this;
    let steps = done.length ? [...done, ...this.steps] : this.steps.slice();
    for (let pass = 0; pass < SETTLE_PASSES; pass++) {
      const count = this.steps.length;
      const update = { id, before, steps, tags };
      this.add(game.settle(this.character, update, this.present()));
      this.add(settleShared(game, this.character, update, this.present()));
      steps = this.steps.slice(count);
      if (steps.every((step) => step.op === "add" && step.from === step.to)) {
        // Asking for what is already so leaves no trace.
        this.steps.length = count;
        return this;
      }
    }
    throw new Error(`The rules of ${game.id} did not settle ${id}: ${JSON.stringify(steps)}`);
  }

  /** The snapshot, with this character as it now is if one of its own effects depends on it. */
  private present(): Snapshot<C> {
    const { snapshot, character } = this;
    if (!character.effects.some(({ flags }) => flags.source?.who === character.id)) return snapshot;
    return { ...snapshot, characters: new Map(snapshot.characters).set(character.id, character) };
  }

  /** Makes a step that is already worked out. */
  take(step: Step): void {
    const { game } = this;
    const next = afterStep(this.character, step);
    const counts =
      "path" in step
        ? ("item" in step && step.item) ||
          step.path === "system.switches" ||
          step.path === "flags.rules" ||
          (step.path === POOL_PATHS.health && followsNumbers(game.vocabulary, this.character)) ||
          game.prepares.some((start) => step.path.startsWith(start))
        : step.name === "Item" ||
          step.data.changes.length > 0 ||
          bearsOnSheet(game.vocabulary, step.data.flags) ||
          (step.data.statuses.length > 0 && this.watchesStatuses(step.data.statuses));
    this.steps.push(step);
    this.character = counts && next !== this.character ? prepared(game, next, this.snapshot.settings) : next;
  }

  /** Whether a number of the sheet may follow a condition. */
  private watchesStatuses(statuses: readonly string[]): boolean {
    const { vocabulary } = this.game;
    const follows = ({ rule }: HeldRule): boolean => rule.if.some(({ type }) => type === "status");
    return (
      statuses.some((status) => vocabulary.grammar.statusRules?.[status]) ||
      rulesOf(vocabulary, this.character).some(follows)
    );
  }

  private move(change: Change & { op: "add" }): void {
    const { op, path, item, amount: asked, min = 0, spends } = change;
    if (!holderOf(this.character, change)) return;
    const pool = POOLS.find((name) => POOL_PATHS[name] === path);
    const max = change.max ?? (pool ? this.character.numbers.max[pool] : Number.MAX_SAFE_INTEGER);
    const stored = valueAtPlace(this.character, change) as number | null;
    const from = Math.min(stored ?? max, max);
    const step = { op, path, asked, stored, from, to: clamp(from + asked, min, max), min, max };
    this.take(item ? { ...step, item } : step);
    if (spends && item && from + asked <= 0) this.delete({ op: "delete", name: "Item", id: item });
  }

  private set(change: Change & { op: "set" }): void {
    const { op, path, item, effect, value: to } = change;
    const from = valueAtPlace(this.character, change);
    if (!holderOf(this.character, change) || sameJson(from, to)) return;
    this.take(item ? { op, path, item, from, to } : effect ? { op, path, effect, from, to } : { op, path, from, to });
  }

  private countUse(change: Change & { op: "use" }): void {
    this.add(spendUse(this.character, change, clockOf(this.snapshot, this.character.id)));
  }

  private toggle({ id, active, effect = {} }: Change & { op: "status" }): void {
    const carriers = this.character.effects.filter(({ statuses }) => statuses.includes(id));
    const source = effect.flags?.source;
    const earlier = active || source ? carriers.filter(({ flags }) => sameJson(flags.source, source)) : carriers;
    // One with no end of its own already lasts as long as the new one could.
    if (active && earlier.some((one) => one.active && !one.flags.timer && !one.flags.until)) return;
    for (const one of earlier) this.take(passage("delete", "ActiveEffect", one));
    if (active) this.createEffect({ statuses: [id], ...effect }, `${id}.${effect.flags?.source?.who ?? ""}`);
  }

  /** An id that follows from the plan's, and that the character does not hold. */
  private idFor(seed: string): string {
    const id = stableId(`${this.id}.${seed}`);
    const { character } = this;
    return findHeld(character, "Item", id) || findHeld(character, "ActiveEffect", id) ? this.idFor(`${seed}+`) : id;
  }

  private createEffect({ adds = {}, statuses = [], name = "", flags, ...look }: NewEffect, seed: string): void {
    for (const earlier of flags?.power ? this.character.effects : [])
      if (flags && isSamePower(earlier.flags, flags)) this.take(passage("delete", "ActiveEffect", earlier));
    const priority = priorityOf("add");
    const changes = Object.entries(adds).map(([key, value]) => ({ key, name, kind: "add", value, priority }));
    const encounter = fightOf(this.snapshot, this.character.id)?.id;
    const own: EffectFlags = { ...(encounter && { encounter }), ...flags };
    if (flags?.until === "damage") own.begun ??= this.id;
    // What is kept up is paid for from the next turn on.
    if (encounter && flags?.upkeep) own.turn ??= turnReached(this.snapshot, this.character);
    if (own.source || own.key || own.user) own.bearer = this.character.id;
    const effect: Effect = { ...look, id: this.idFor(seed), name, active: true, statuses, changes, flags: own };
    this.take(passage("create", "ActiveEffect", effect));
  }

  private createItem({ name = "", flags = {}, ...data }: NewItem): void {
    const item: Possession = {
      ...data,
      id: this.idFor(String(this.created++)),
      name,
      flags,
      active: true,
      changes: [],
    };
    this.take(passage("create", "Item", item));
  }

  private delete({ name, id }: Change & { op: "delete" }): void {
    const held = findHeld(this.character, name, id);
    if (held) this.take(passage("delete", name, held));
  }
}
