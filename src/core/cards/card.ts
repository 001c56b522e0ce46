import { actorAt } from "../foundry/documents.ts";
import { audienceOfMessage } from "../foundry/visibility.ts";
import { controls, type Subject } from "../subject.ts";
import { cardKinds } from "../ruleset.ts";
import type { CardKind } from "./kind.ts";
import { CardModel, type Entry } from "./model.ts";

/** A chat card as it is stored now. */
export class Card<S = unknown> {
  constructor(
    readonly message: ChatMessage,
    protected readonly data: Pick<
      CardModel,
      "subject" | "cause" | "voided" | "unopened" | "state" | "ledger" | "requests"
    >,
  ) {}

  get id(): string {
    return this.message.id ?? "";
  }

  /** Known once the features of the card's ruleset are loaded. */
  get kind(): CardKind {
    return cardKinds.get(this.message.type) as CardKind;
  }

  get state(): S {
    return this.data.state as S;
  }

  /** Whom the card is about, if anyone. */
  get subject(): Subject | null {
    return this.data.subject.uuid ? this.data.subject : null;
  }

  get actor(): Actor | null {
    return actorAt(this.data.subject.uuid);
  }

  /** The id of the card, or of the ledger entry, that led to this one. */
  get cause(): string {
    return this.data.cause;
  }

  /** Undone as a whole: it stays in the log, and takes no more commands. */
  get voided(): boolean {
    return this.data.voided;
  }

  get unopened(): boolean {
    return this.data.unopened;
  }

  /** Whether this viewer speaks for the card's subject. */
  get isMine(): boolean {
    return controls(this.data.subject.uuid);
  }

  /** What the card has done and not undone. */
  get entries(): Entry[] {
    return this.data.ledger.filter((entry) => !entry.undone);
  }

  applied(key: string): Entry | undefined {
    return this.entries.find((entry) => entry.key === key);
  }

  /** For a card that should be seen by the same people as this one. */
  get audience(): { whisper: string[]; blind: boolean } {
    return audienceOfMessage(this.message);
  }
}

/** The card that a message holds, if it holds one, and of the given kind. */
export function cardOf<S = unknown>(message: ChatMessage | undefined, kind?: CardKind<S>): Card<S> | undefined {
  if (!(message?.system instanceof CardModel) || (kind && message.type !== kind.type)) return undefined;
  return new Card(message, message.system);
}

/** The cards in the log, oldest first. */
export const cardsOf = <S = unknown>(kind?: CardKind<S>): Card<S>[] =>
  game.messages.contents.flatMap((message) => cardOf(message, kind) ?? []);
