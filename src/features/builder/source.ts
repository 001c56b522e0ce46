import type { ItemSource } from "#engine/grants/read.ts";

/**
 * An item's stored data, uncopied and so for reading only.
 * The double cast: the League's types know only the sub-types declared to them.
 */
export const storedSource = (item: Item): ItemSource => item._source as unknown as ItemSource;
