/** C1: the eight attributes, in the order of their Portuguese names. */
export const ATTRIBUTES = [
  "communication",
  "constitution",
  "dexterity",
  "strength",
  "intelligence",
  "magic",
  "perception",
  "willpower",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** C1: attributes run from 0 to this. */
export const ATTRIBUTE_MAX = 10;

export const SIZES = ["small", "medium", "large", "huge"] as const;
export type Size = (typeof SIZES)[number];

/** Whether a value, from a macro for instance, names an attribute. */
export function isAttribute(value: unknown): value is Attribute {
  return ATTRIBUTES.includes(value as Attribute);
}
