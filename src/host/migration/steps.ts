import type { Data } from "#engine/system.ts";

type Kind = "Actor" | "Item" | "ChatMessage";

/** What turns the format before into `format`. */
export interface Migration {
  format: number;
  /** The kinds of document that it changes; all unless given. Cards are better left to their kind's `upgrade`. */
  documents?: Kind[];
  /**
   * Edits one document's `system` in place. An unlinked token brings only what differs from its base actor, so
   * guard each path and add no defaults. A field that is renamed or removed has been cleaned away by now: move
   * its value in the model's `migrateData`.
   */
  migrate(system: Data, about: { documentName: Kind; type: string }): void;
  /** Any other change to the document, written together with that. */
  update?(document: Actor | Item | ChatMessage): Data;
}
