import { MONEY_MAX } from "#engine/belongings/coins.ts";
import type { Change } from "#engine/change.ts";
import { POOLS, type Character, type Numbers, type PoolName } from "#engine/character.ts";
import { ORDERS } from "#engine/powers/offers.ts";
import type { Word } from "#engine/powers/rule.ts";
import type { NumericChange, Sum, Term } from "#engine/terms.ts";
import { FORMAT } from "#engine/system.ts";
import { choice, group, pool, stampFields, text, timer, whole } from "./fields.ts";

export { POOLS };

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

/** What every character has, in any ruleset. Subclasses `declare` the fields that they add to the schema. */
export abstract class CharacterModel extends foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, Actor> {
  declare format: number;
  declare health: Pool;
  declare mana: Pool;
  declare hiddenWounds: Record<PoolName, number>;
  /** In the smallest coin. */
  declare money: number;
  declare concept: string;
  declare biography: string;
  /** What effects and then rules do to this character's numbers, gathered once for each preparation. */
  declare effectChanges: NumericChange[];
  /** The verbs of its rules that its game reads as it is prepared. */
  declare ruleWords: Word[];
  /** The engine's copy of what is stored, made when first needed and dropped at each preparation. */
  declare copy: Omit<Character, "numbers" | "played"> | undefined;

  static override defineSchema(): foundry.data.fields.DataSchema {
    const { ArrayField } = foundry.data.fields;
    const count = (): foundry.data.fields.DataField.Any => whole(0, Number.MAX_SAFE_INTEGER);
    return {
      format: whole(1, 9999, FORMAT),
      health: pool(1),
      mana: pool(0),
      hiddenWounds: group({ health: count(), mana: count() }),
      money: whole(0, MONEY_MAX),
      concept: text(),
      biography: new foundry.data.fields.HTMLField(),
      kinds: text(),
      switches: new ArrayField(text()),
      // Format 2 counted uses here. Only the migration reads it.
      uses: new ArrayField(group({ key: text(), count: count(), per: text(), timer: timer() })),
      orders: new ArrayField(group({ key: text(), order: choice(ORDERS, "Rule.Order", "ask") })),
      turn: group({ fight: text(), started: count(), ended: count() }),
      rested: group({ ...stampFields(), seconds: count(), by: text() }),
    };
  }

  /** Heroes make up the party, and their tokens are linked. */
  abstract get isHero(): boolean;

  /** The numbers that the engine reads, as Foundry has prepared them, so with whatever modules have added. */
  abstract get engineNumbers(): Numbers;

  /** The changes that a plain amount of damage makes, after whatever protection the ruleset grants against it. */
  abstract damage(amount: number, options?: { penetrating?: boolean }): Change[];

  /** The changes that a plain amount of healing makes. */
  abstract heal(amount: number): Change[];

  /** Takes a pool's maximum from the rules, and keeps its value within it. */
  protected setPool(name: PoolName, { value: max, terms }: Sum): void {
    const target = this[name];
    Object.assign(target, { max, terms, value: Math.min(target.value ?? max, max) });
  }
}

/** An actor's data, if it is one of ours. */
export const characterOf = (actor: Actor | null | undefined): CharacterModel | undefined =>
  actor?.system instanceof CharacterModel ? actor.system : undefined;
