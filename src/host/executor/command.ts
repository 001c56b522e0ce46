import type { Data } from "#engine/system.ts";
import type { Card } from "#host/cards/card.ts";
import type { EditableCard } from "./editable-card.ts";

/** Something that changes a card or, through it, actors. It runs on the executor. */
export interface Command<S> {
  /** Whether the sender, as the server names them, may ask for this. The narrator always may. */
  may(card: Card<S>, sender: User, args: Data): boolean;
  /**
   * Edits `card.state` in place and commits a result. `args` came from a client, so check them. A command that is
   * cut off runs again with the same arguments: dice are rolled by whoever clicks, and arrive in `args`.
   */
  run(card: EditableCard<S>, args: Data): void | Promise<void>;
}

declare module "#host/cards/kind.ts" {
  interface CardKind<S> {
    /** A command named `open` is sent as soon as the card is posted. */
    commands?: Record<string, Command<S>>;
    /** Puts the state right after the entries with these keys were undone; `card.voided` says if the whole card was. */
    onUndo?(card: EditableCard<S>, keys: string[]): void | Promise<void>;
  }
}
