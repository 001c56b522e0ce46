import type { Migration } from "#host/migration/steps.ts";

/** Format 2 took a weapon with no weight, load or price for claws or fists. */
export const naturalMigration: Migration = {
  format: 3,
  item({ type, system }) {
    if (type === "age-weapon") system.natural = !system.weight && !system.count && !system.price;
  },
};
