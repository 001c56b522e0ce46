import { statusData } from "../conditions.ts";
import { embeddedIn, stableId, storedAt } from "../foundry/documents.ts";
import { featuresFor } from "../ruleset.ts";
import { clamp, type Data, type Json } from "../system.ts";
import type { Change, Movement, Reaction, Shift, Step } from "./change.ts";

const inOrder = (_key: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The order of keys does not count, since Foundry stores an object in its schema's order. */
export const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);

export const reactionsFor = (actor: Actor): Reaction[] => featuresFor(actor).flatMap((one) => one.reactions ?? []);

export const shiftOf = (actor: Actor, { steps, tags }: { steps: Step[]; tags: string[] }): Shift => ({
  actor,
  tags,
  moved(path) {
    const moves = steps.filter((step): step is Movement => step.op === "add" && step.path === path);
    const [first, last] = [moves[0], moves.at(-1)];
    return first && last && { from: first.from, to: last.to, asked: moves.reduce((sum, { asked }) => sum + asked, 0) };
  },
});

/** Works out, without writing, the steps that some changes come to on an actor as it is now. */
export class Plan {
  readonly steps: Step[] = [];
  readonly tags: string[] = [];

  constructor(
    private readonly actor: Actor,
    private readonly id: string,
  ) {}

  add(changes: readonly Change[]): this {
    for (const change of changes) {
      if (change.op === "tag") this.tags.push(change.tag);
      else if (change.op === "add") this.move(change);
      else if (change.op === "set") this.set(change);
      else if (change.op === "status") this.toggle(change);
      else if (change.op === "create") this.create(change);
      else this.delete(change);
    }
    return this;
  }

  /** Adds what the actor's ruleset says must follow. */
  react(): this {
    const shift = shiftOf(this.actor, this);
    for (const reaction of reactionsFor(this.actor)) this.add(reaction.plan?.(shift) ?? []);
    return this;
  }

  /** The value at a path once the steps so far are done. */
  private current(path: string, item?: string): Json {
    for (const step of this.steps.toReversed()) {
      if ("path" in step && step.path === path && (step.op === "set" ? step.item : undefined) === item) return step.to;
    }
    const document = item ? this.actor.items.get(item) : this.actor;
    // A copy, since the write that follows edits a stored object in place.
    return structuredClone((document && storedAt(document, path)) ?? null) as Json;
  }

  private move({ path, amount, min = 0, max = Number.MAX_SAFE_INTEGER }: Change & { op: "add" }): void {
    const stored = this.current(path) as number | null;
    const from = Math.min(stored ?? max, max);
    this.steps.push({ op: "add", path, asked: amount, stored, from, to: clamp(from + amount, min, max), min, max });
  }

  private set({ path, value, item }: Change & { op: "set" }): void {
    const from = this.current(path, item);
    if (!sameJson(from, value)) this.steps.push({ op: "set", path, from, to: value, ...(item && { item }) });
  }

  private toggle({ id, active, data }: Change & { op: "status" }): void {
    const carries = (effect: Data): boolean => (effect.statuses as string[] | undefined)?.includes(id) ?? false;
    const planned = this.steps.findIndex((step) => step.op === "create" && carries(step.data));
    const present = this.actor.effects.filter((effect) => effect.statuses.has(id) && !this.isDeleted(effect.id));
    if (active) {
      if (planned >= 0 || present.some((effect) => effect.active)) return;
      this.create({ op: "create", name: "ActiveEffect", data: { ...statusData(id), ...data } });
      return;
    }
    if (planned >= 0) this.steps.splice(planned, 1);
    for (const effect of present) this.delete({ op: "delete", name: "ActiveEffect", id: effect.id ?? "" });
  }

  private created = 0;

  private create({ name, data }: Change & { op: "create" }): void {
    this.steps.push({ op: "create", name, id: stableId(`${this.id}.${this.created++}`), data });
  }

  private delete({ name, id }: Change & { op: "delete" }): void {
    const document = embeddedIn(this.actor, name, id);
    if (document && !this.isDeleted(id)) this.steps.push({ op: "delete", name, id, data: document.toObject() });
  }

  private isDeleted(id: string | null): boolean {
    return this.steps.some((step) => step.op === "delete" && step.id === id);
  }
}
