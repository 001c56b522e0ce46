import { replacements } from "#host/data/old-fields.ts";
import type { Migration } from "./steps.ts";

export const rulesMigration: Migration = {
  format: 2,
  item: ({ type, system }) => void Object.assign(system, replacements(type, system)),
};
