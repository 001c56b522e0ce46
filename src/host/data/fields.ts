/** Shorthands for the data fields that our schemas repeat. None holds undefined, and only `optional` holds null. */
import { TIME_UNITS } from "#engine/time.ts";
import type { Labels } from "#engine/text.ts";

const { fields } = foundry.data;

type DataField = foundry.data.fields.DataField.Any;

export const whole = (min: number, max: number, initial = 0): DataField =>
  new fields.NumberField({ required: true, nullable: false, integer: true, min, max, initial });

export const decimal = (min: number, max: number, initial = 0): DataField =>
  new fields.NumberField({ required: true, nullable: false, integer: false, min, max, initial });

/** A whole number that may be left blank. */
export const optional = (min: number, max: number): DataField =>
  new fields.NumberField({ required: true, nullable: true, integer: true, min, max, initial: null });

/** A moment on the world clock, or null. */
export const moment = (): DataField => optional(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export const flag = (initial = false): DataField => new fields.BooleanField({ initial });

export const text = (initial = ""): DataField => new fields.StringField({ required: true, initial });

/** One of some values, each labelled by the text `<labels>.<value>`. */
export function choice<T extends string, L extends string>(
  values: readonly T[],
  labels: Labels<L, T>,
  initial: NoInfer<T>,
): DataField {
  const choices = Object.fromEntries(values.map((value) => [value, `FACANHA.${labels}.${value}`]));
  return new fields.StringField({ required: true, initial, choices });
}

/** One of some values, at first the first, for a field whose control brings its own labels. */
export const oneOf = (values: readonly string[]): DataField =>
  new fields.StringField({ required: true, initial: values[0], choices: [...values] });

export const group = (schema: foundry.data.fields.DataSchema): DataField => new fields.SchemaField(schema);

/** A derived number that can be typed over. */
export const derived = (max: number, min = 0): DataField => group({ override: optional(min, max) });

export const POOL_MAX = 99_999;

/** Points that are spent and regained. A null value means full, and becomes a number when the actor is created. */
export const pool = (min: number): DataField =>
  group({ value: optional(0, POOL_MAX), override: optional(min, POOL_MAX) });

const seconds = (min: number): DataField => decimal(min, Number.MAX_SAFE_INTEGER);

/** The fields of the engine's `Stamp`. */
export const stampFields = (): foundry.data.fields.DataSchema => ({
  at: seconds(Number.MIN_SAFE_INTEGER),
  world: text(),
});

/** The engine's `Timer`. */
export const timer = (): DataField =>
  group({
    ...stampFields(),
    left: seconds(0),
    unit: new fields.StringField({ required: true, initial: "second", choices: [...TIME_UNITS] }),
    point: new fields.ObjectField({ required: true, nullable: true, initial: null }),
  });
