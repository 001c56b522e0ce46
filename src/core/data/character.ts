import type { Change } from "../table/change.ts";
import { effectTerms, type NumericChange } from "../foundry/effects.ts";
import { FORMAT } from "../system.ts";
import { total, type Term } from "../terms.ts";
import { pool, text, whole } from "./fields.ts";

/** A number worked out from others, with the sum that gives it. */
export interface Derived {
  override: number | null;
  value: number;
  terms: Term[];
}

/** Here the terms add up to `max`. */
export interface Pool extends Derived {
  max: number;
}

/** Both games have a pool of life and one of magic, stored under the same names so that token bars suit either. */
export const POOLS = ["health", "mana"] as const;
export type PoolName = (typeof POOLS)[number];

/** What every character has, in any ruleset. Subclasses `declare` the fields that they add to the schema. */
export abstract class CharacterModel extends foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, Actor> {
  declare format: number;
  declare health: Pool;
  declare mana: Pool;
  declare concept: string;
  declare biography: string;

  /** The numeric effects acting on this character, gathered once for each preparation. */
  declare effectChanges: NumericChange[];

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      format: whole(1, 9999, FORMAT),
      health: pool(1),
      mana: pool(0),
      concept: text(),
      biography: new foundry.data.fields.HTMLField(),
    };
  }

  /** Heroes make up the party, and their tokens are linked. */
  abstract get isHero(): boolean;

  /** The changes that a plain amount of damage makes, after whatever protection the ruleset grants against it. */
  abstract damage(amount: number, options?: { penetrating?: boolean }): Change[];

  /** The changes that a plain amount of healing makes. */
  heal(amount: number): Change[] {
    return [this.adjust("health", amount)];
  }

  /** Adds to a pool, or takes from it, within its bounds. */
  adjust(name: PoolName, amount: number): Change {
    return { op: "add", path: `system.${name}.value`, amount, max: this[name].max };
  }

  /** Works out `system.<name>.value`: the rule's terms or the typed-over number, then `after`, then effects. */
  protected derive(target: Derived, name: string, terms: Term[], after: Term[] = []): void {
    target.terms = this.sum(target, `system.${name}.value`, terms, after);
    target.value = Math.max(0, total(target.terms));
  }

  /** Works out a pool's maximum in the same way, and keeps its value within it. */
  protected derivePool(name: PoolName, terms: Term[], after: Term[] = []): void {
    const target = this[name];
    target.terms = this.sum(target, `system.${name}.max`, terms, after);
    target.max = Math.max(0, total(target.terms));
    target.value = Math.min(target.value ?? target.max, target.max);
  }

  private sum({ override }: Derived, key: string, terms: Term[], after: Term[]): Term[] {
    const own: Term[] = [...(override === null ? terms : [{ key: "Term.typed" as const, value: override }]), ...after];
    return [...own, ...effectTerms(this.effectChanges, key, total(own))];
  }
}

/** An actor's data, if it is one of ours. */
export const characterOf = (actor: Actor | null | undefined): CharacterModel | undefined =>
  actor?.system instanceof CharacterModel ? actor.system : undefined;
