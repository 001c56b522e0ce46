import { isRecord } from "#engine/json.ts";
import { term } from "#alpha/rules/sums.ts";

/** A card's state with its sums' terms labelled. Formats 1 and 2 stored each as `{ id, value, times }`. */
export function withLabelledTerms<T>(stored: unknown): T {
  const convert = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(convert);
    if (!isRecord(value)) return value;
    // The cast: the ids are those that the same rules still give.
    if ("id" in value && "times" in value) return term(value.id as never, Number(value.value), Number(value.times));
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, convert(inner)]));
  };
  return convert(stored) as T;
}
