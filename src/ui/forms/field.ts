import type { Labels } from "#engine/text.ts";
import { t } from "#host/text.ts";
import type { Field, Option } from "#host/data/form-field.ts";

export type { Field, Option };

type Extra = Partial<Field>;

const field = (kind: Field["kind"], name: string, key: TextKey, extra: Extra): Field => ({
  kind,
  name,
  label: t(key),
  ...extra,
});

export const numberField = (
  name: string,
  key: TextKey,
  value: number | null,
  min: number,
  max: number,
  extra?: Extra,
): Field => field("number", name, key, { value, min, max, ...extra });

export const textField = (name: string, key: TextKey, value: string, extra?: Extra): Field =>
  field("text", name, key, { value, ...extra });

export const checkField = (name: string, key: TextKey, value: boolean, extra?: Extra): Field =>
  field("check", name, key, { value, ...extra });

export const selectField = (name: string, key: TextKey, value: string, options: Option[], extra?: Extra): Field =>
  field("select", name, key, { value, options, ...extra });

export const chipsField = (name: string, key: TextKey, value: string, options: Option[], extra?: Extra): Field =>
  field("chips", name, key, { value, options, wide: true, ...extra });

export const multiField = (name: string, key: TextKey, value: string[], options: Option[], extra?: Extra): Field =>
  field("multi", name, key, { value, options, wide: true, ...extra });

/** Options labelled by the texts `<labels>.<value>`. */
export const optionsOf = <V extends string, L extends string>(values: readonly V[], labels: Labels<L, V>): Option[] =>
  // The cast: `Labels` has checked each of these keys.
  values.map((value) => ({ value, label: t(`${labels}.${value}` as TextKey) }));

/** Readies fields for their partial. `prefix` makes their ids unique on the page. */
export const fieldViews = (fields: readonly Field[], prefix: string): object[] =>
  fields.map((one) => {
    const chosen = [one.value].flat().map(String);
    const options = one.options?.map((option) => ({ ...option, chosen: chosen.includes(option.value) }));
    // Foundry restores focus with the selector #id, in which a dot is no part of the name.
    return { ...one, options, id: `${prefix}-${one.name.replaceAll(".", "-")}`, [one.kind]: true };
  });
