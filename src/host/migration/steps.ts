import { SYSTEM_ID, type Data } from "#engine/system.ts";

/** An item or an actor as it is stored. */
export interface Source {
  _id: string;
  name: string;
  type: string;
  system: Data;
  flags: Data;
  effects: Data[];
  _stats?: { compendiumSource?: string | null };
}

export interface ActorSource extends Source {
  items: Source[];
}

/**
 * What turns the format before into `format`. A step edits a copy in place, and writes nothing.
 *
 * - Values are merged into what is stored: set a key to null rather than deleting it.
 * - A field that left the schema has been cleaned away by now: move its value in the model's `migrateData`.
 * - Cards are not rewritten: see their kind's `upgrade`.
 */
export interface Migration {
  format: number;
  /** Runs on every item of an older format, owned or not, before any `actor` step of the same format. */
  item?(item: Source, owner?: ActorSource): void;
  /**
   * Runs on every actor of an older format; an unlinked token comes whole. It may also edit the actor's items and
   * effects. Those are written first, so if the tab closes it meets them again, already edited: set, never add.
   */
  actor?(actor: ActorSource, document: Actor): void;
  /**
   * The step is meant to change numbers or what an item does, and runs before the others of its format. Any other step
   * that changes one of those is taken for faulty, and the document is left as it was.
   */
  alters?: boolean;
}

/** For a step: sets values by their paths. */
export function setAll(source: Source, values: Data): void {
  for (const [path, value] of Object.entries(values)) foundry.utils.setProperty(source, path, value);
}

/** The id of the system's compendium entry that a document came from. */
export function entryId({ _stats }: Pick<Source, "_stats">): string | undefined {
  const source = _stats?.compendiumSource;
  return source?.startsWith(`Compendium.${SYSTEM_ID}.`) ? source.split(".").at(-1) : undefined;
}
