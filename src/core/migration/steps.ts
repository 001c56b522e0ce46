import type { Data } from "../system.ts";

/** What turns the format before into `format`. */
export interface Migration {
  format: number;
  /**
   * Edits one document's `system` in place. An unlinked token brings only what differs from its base actor, so
   * guard each path and add no defaults. A field that is renamed or removed has been cleaned away by now: move
   * its value in the model's `migrateData`.
   */
  migrate(system: Data, about: { documentName: "Actor" | "Item" | "ChatMessage"; type: string }): void;
}

/** In order. Format 1 is the first, so nothing leads to it. */
export const MIGRATIONS: Migration[] = [];
