import type { Bag, Loose } from "./host.ts";

const isPlain = (value: unknown): value is Bag =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Merges as ApplicationV2 does: plain objects deeply, arrays end to end, anything else by replacement. */
export function mergeOptions(target: Bag, source: Bag): Bag {
  for (const [key, value] of Object.entries(source)) {
    if (Array.isArray(value)) target[key] = [...(Array.isArray(target[key]) ? target[key] : []), ...value];
    else if (isPlain(value)) target[key] = mergeOptions(isPlain(target[key]) ? target[key] : {}, value);
    else target[key] = value;
  }
  return target;
}

/** A class and its ancestors, most derived first, as far as the one that first declares DEFAULT_OPTIONS. */
export function classChain(cls: Loose): Loose[] {
  return cls?.DEFAULT_OPTIONS ? [cls, ...classChain(Object.getPrototypeOf(cls))] : [];
}
