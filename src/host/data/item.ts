import type { Field } from "./form-field.ts";
import { isDormant } from "./granter.ts";
import { Refusal } from "#host/notices.ts";
import { FORMAT, gameIcon, type Data } from "#engine/system.ts";
import { fold, typeLabel } from "#host/text.ts";
import { storedRules } from "#engine/powers/stored.ts";
import { whole } from "./fields.ts";

/** What every item has, in any ruleset. Subclasses `declare` the fields that they add to the schema. */
export class ItemModel extends foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, Item> {
  declare format: number;
  declare description: string;
  /** As they are stored, so that one that cannot be read is kept. Absent unless the model `holdsRules`. */
  declare rules?: Data[];

  /** The picture of a new item. */
  static icon: string = gameIcon("swap-bag");

  static holdsRules = true;
  /** The rules that stand for the fields in which format 1 kept what such an item does. */
  static rulesFromFormat1?: (system: Data) => Data[];
  /** The same, from what was left of those fields where the migration to format 2 erased them. */
  static rulesFromRemains?: (system: Data) => Data[];

  static override defineSchema(): foundry.data.fields.DataSchema {
    const { ArrayField, HTMLField, ObjectField } = foundry.data.fields;
    return {
      format: whole(1, 9999, FORMAT),
      description: new HTMLField(),
      ...(this.holdsRules && { rules: new ArrayField(new ObjectField()) }),
    };
  }

  /**
   * Format 1's fields are in no schema, so this is the last chance to read them. Format 2 still played them, and
   * exported them as they were. An update comes here too, and has an older format only if it is a whole item that is
   * being imported. Rules that are there already are newer.
   */
  static override migrateData(source: Data): Data {
    const isOlder = source.format === 1 || source.format === 2;
    const rules = isOlder && !storedRules(source).length ? this.rulesFromFormat1?.(source) : undefined;
    if (rules?.length) source.rules = rules;
    return super.migrateData(source);
  }

  /** Whether the item's effects reach its owner. */
  get isActive(): boolean {
    return !isDormant(this.parent);
  }

  /** Whether, once granted, it is listed under its granter and not with its own kind. */
  get listedUnderGranter(): boolean {
    return false;
  }

  /** Whether its sheet shows the lists above the single fields. */
  get listsFirst(): boolean {
    return false;
  }

  /** The fields that count for nothing, since a rule has taken their place. */
  get idleFields(): string[] {
    return [];
  }

  /** A few short facts, shown beside the item's name. */
  get tags(): string[] {
    return [];
  }

  /**
   * The item sheet draws a field for each value in the schema. This may change one, or return null to hide it.
   * @param path Relative to `system`, without array indexes.
   */
  formField(_path: string, field: Field): Field | null {
    return field;
  }

  /** Why a value typed at a path cannot be stored, in the user's language; null if it can. */
  problemWith(_path: string, _value: unknown): string | null {
    return null;
  }

  /**
   * What a rule has against this item, beside its owner's other items. A sheet asks before it adds or edits one, and
   * the narrator may go on anyway.
   */
  objection(_others: Item[]): Refusal | null {
    return null;
  }

  /** For `objection`: refuses a namesake of the same type. Items that are yet to be named are no namesakes. */
  protected twice(others: Item[]): Refusal | null {
    const { name, type } = this.parent;
    const isTwin = (other: Item): boolean => other.type === type && fold(other.name) === fold(name.trim());
    return name !== typeLabel("Item", type) && others.some(isTwin) ? new Refusal("Item.Twice", { name }) : null;
  }
}

/** The data of an actor's items of one model, in the sheet's order. Each one's `parent` is its item. */
export function itemsOf<M extends ItemModel>(actor: Actor, model: abstract new (...args: never[]) => M): M[] {
  const found: M[] = [];
  for (const item of actor.items) if (item.system instanceof model) found.push(item.system);
  return found.sort((a, b) => a.parent.sort - b.parent.sort);
}
