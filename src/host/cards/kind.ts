import type { Report, ReportRow } from "./report.ts";
import { controls } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import type { Card } from "./card.ts";
import type { Entry } from "./model.ts";

/** What a `data-click` element does, on the client that clicked. `form` holds the card's named inputs. */
export type Click<S> = {
  // Declared as a method, so that kinds with different states fit in one list.
  click(card: Card<S>, data: DOMStringMap, event: Event, form: Record<string, string>): unknown;
}["click"];

/**
 * A kind of chat card. Its state is JSON, merged on each write: set a key to null rather than deleting it, and
 * keep UUIDs out of keys. Only what changes is sent, in lists too. Its `commands` are declared in executor/command.ts.
 */
export interface CardKind<S = unknown> {
  /** The ChatMessage sub-type, which system.json must declare. */
  type: string;
  /** The body's template. The frame around it draws the heading, the ledger and undo. */
  template: string;
  /** The heading, as this viewer may see it. */
  title(card: Card<S>): string;
  /** What it has to tell. Its folded line, its `content` and its forum text are written from this. */
  report?(card: Card<S>): Report;
  /** False for a card that is there to be read, and so is never folded to its line. */
  folds?: boolean;
  /** The folded line, where naming the first few rows would not do. */
  sumUp?(rows: readonly ReportRow[], result: string): string;
  /** The body's context, as this viewer may see it. A core card may name the `ruleset` whose colours it wears. */
  view(card: Card<S>): object | Promise<object>;
  /** A `data-click` with no entry here sends the command of that name, with the element's data and the form. */
  clicks?: Record<string, Click<S>>;
  /** The state of format 2, from one that format 1 stored. Do not read `card.state`. */
  upgrade?(state: Data, card: Card<S>): object;
  /** The state, from one of format 2, as stored or as `upgrade` gave it. It is stored so with the card's next change. */
  upgradeTo3?(state: Data, card: Card<S>): S;
  /** Whether this viewer may see a ledger entry; all may, unless this says otherwise. */
  shows?(card: Card<S>, entry: Entry): boolean;
  /** The UUIDs of the actors whose present state it shows. It is drawn again when they or the clock change. */
  watches?(card: Card<S>): (string | undefined)[];
  /** The command that applies its result, if that is due and nobody has a choice left. A setting has it run at once. */
  applying?(card: Card<S>): string | undefined;
  /** Whether something is ready to land on someone who exists, and has not. What was undone does not count. */
  isDue?(card: Card<S>): boolean;
  /** For one with an area: the state of a card with the same dice for other targets. Undefined if it came to nothing. */
  forOthers?(card: Card<S>, others: readonly Actor[]): S | undefined;
  /** Whether the card still waits for rolls. The narrator's panel lists those that do. */
  isOpen?(card: Card<S>): boolean;
  /** While it is open it is also kept in the world, and can be resumed after the chat is cleared. */
  outlivesChat?: boolean;
}

/** For `may`: the narrator alone. */
export const narratorOnly = (): boolean => false;

/** For `may`: whoever owns the actor that the card is about. */
export const subjectOwner = (card: Card, sender: User): boolean => controls(card.subject?.uuid, sender);
