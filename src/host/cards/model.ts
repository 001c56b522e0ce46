import { flag, group, moment, text, whole } from "#host/data/fields.ts";
import type { Phrase } from "#engine/text.ts";
import type { Subject } from "#host/subject.ts";
import { FORMAT, type Data } from "#engine/system.ts";
import type { Edits } from "./patch.ts";

/** A line of an entry: a number that moved, or an item or effect that came or went. */
export type Line =
  | { path: string; from: number; to: number }
  | { gained: boolean; name: string; label?: TextKey; statuses: string[]; named: boolean; power?: boolean };

/** The card's copy of a receipt, for showing. Undo trusts only the receipt on the actor. */
export interface Entry {
  /** The receipt's id: `<card id>.<key>.<how many times the key was applied before>`. */
  id: string;
  key: string;
  subject: Subject;
  by: string;
  lines: Line[];
  /** It changed nothing at all. */
  idle: boolean;
  undone: boolean;
  /** A price of the action, undone only with the whole card. */
  cost: boolean;
  /** It holds a roll that only the narrator may erase, and stays in sight if they do. */
  locked?: boolean;
  /** An undo took away what it rested on. */
  lapsed?: boolean;
  note?: Phrase;
}

/** The stored form of every card. What each kind keeps is in `state`. */
export class CardModel extends foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, ChatMessage> {
  declare format: number;
  declare subject: Subject;
  declare cause: string;
  declare voided: boolean;
  /** Its `open` command has yet to run. If whoever posted it leaves first, the executor runs it. */
  declare unopened: boolean;
  declare state: Data;
  /** What has changed in the state's long lists. */
  declare edits: Edits;
  /** What the executor worked out for this card and has yet to apply, as JSON. */
  declare due: string;
  /** The ledger entry that left the effect which acts on this card. It is a second cause. */
  declare origin: string;
  /** The ledger, by position, so that a new entry is sent alone. They lie over `ledger`, where format 1 kept it. */
  declare entries: Record<string, Entry>;
  declare ledger: Entry[];
  /** How the card moved the world clock, if it did. */
  declare clock: { from: number | null; to: number | null };
  declare tallied: boolean;
  declare requests: string[];

  static override defineSchema(): foundry.data.fields.DataSchema {
    const { ArrayField, ObjectField } = foundry.data.fields;
    return {
      format: whole(1, 9999, FORMAT),
      subject: group({ uuid: text(), name: text(), img: text(), masked: flag(), alias: text(), unseen: flag() }),
      cause: text(),
      origin: text(),
      voided: flag(),
      unopened: flag(),
      state: new ObjectField(),
      edits: new ObjectField(),
      due: text(),
      entries: new ObjectField(),
      clock: group({ from: moment(), to: moment() }),
      ledger: new ArrayField(new ObjectField()),
      tallied: flag(),
      requests: new ArrayField(text()),
    };
  }
}
