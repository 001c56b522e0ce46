import { ItemModel } from "#host/data/item.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { isTextKey, t } from "#host/text.ts";
import type { Field } from "./field.ts";

/** What we read of a data field. */
interface Declared {
  fields?: Record<string, Declared>;
  element?: Declared;
  choices?: Record<string, string>;
  min?: number;
  max?: number;
  integer?: boolean;
  nullable?: boolean;
}

/** A list in the schema, edited as rows that can be added and removed. */
export interface RowsField {
  path: string;
  label: string;
  rows: Field[][];
}

const { ArrayField, BooleanField, HTMLField, NumberField } = foundry.data.fields;

const choicesOf = ({ choices }: Declared): Field["options"] =>
  choices && Object.entries(choices).map(([value, key]) => ({ value, label: game.i18n.localize(key) }));

function controlFor(declared: Declared): Partial<Field> & Pick<Field, "kind"> {
  if (declared instanceof BooleanField) return { kind: "check" };
  if (declared.element) return { kind: "multi", options: choicesOf(declared.element), wide: true };
  const { min, max, integer, nullable } = declared;
  if (declared instanceof NumberField)
    return { kind: "number", min, max, optional: nullable, ...(!integer && { step: "any" }) };
  return declared.choices ? { kind: "select", options: choicesOf(declared) } : { kind: "text" };
}

function declaredAt(document: Actor | Item, path: string): Declared | undefined {
  let declared = (document.system as { schema?: Declared }).schema;
  for (const name of path.split(".")) declared = declared?.element ?? declared?.fields?.[name];
  return declared;
}

/** The control for `system.<path>`, with the schema's limits and the stored value, never one that effects raised. */
export function schemaField(document: Actor | Item, path: string, label: string, extra?: Partial<Field>): Field {
  const name = `system.${path}`;
  const value = storedAt(document, name) as Field["value"];
  return { name, label, value, ...controlFor(declaredAt(document, path) ?? {}), ...extra };
}

/**
 * Controls for all of an item's schema. Labels are the texts `Field.<item type>.<path>` or else `Field.<path>`, and
 * hints the same under `Hint`.
 */
export function itemFields(item: Item): { fields: Field[]; lists: RowsField[] } {
  const lists: RowsField[] = [];
  const hidden = ["format", "rules"];
  const textAt = (group: string, path: string): string | undefined => {
    const key = [`${group}.${item.type}.${path}`, `${group}.${path}`].find(isTextKey);
    return key && t(key);
  };
  const visit = (declared: Declared, path: string): Field[] => {
    if (declared instanceof HTMLField || hidden.includes(path)) return [];
    const { fields, element } = declared;
    if (fields) return Object.entries(fields).flatMap(([name, child]) => visit(child, path ? `${path}.${name}` : name));
    const plain = path.replace(/\.\d+/g, "");
    if (declared instanceof ArrayField && element?.fields) {
      const rows = (storedAt(item, `system.${path}`) as unknown[]).map((_row, index) =>
        visit(element, `${path}.${index}`),
      );
      lists.push({ path: `system.${path}`, label: textAt("Field", `${plain}.label`) ?? plain, rows });
      return [];
    }
    const field = schemaField(item, path, textAt("Field", plain) ?? plain, { hint: textAt("Hint", plain) });
    const shown = item.system instanceof ItemModel ? item.system.formField(plain, field) : field;
    return shown ? [shown] : [];
  };
  return { fields: visit((item.system as { schema?: Declared }).schema ?? {}, ""), lists };
}
