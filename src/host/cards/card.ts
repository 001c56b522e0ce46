import type { Result } from "#engine/procedure.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { audienceOfMessage, type Audience } from "#host/foundry/visibility.ts";
import { controls, requireActor, type Subject } from "#host/subject.ts";
import { Refusal } from "#host/notices.ts";
import { FORMAT, type Data } from "#engine/system.ts";
import { cardKinds } from "#host/ruleset.ts";
import type { CardKind } from "./kind.ts";
import { CardModel, type Entry } from "./model.ts";
import { joinState } from "./patch.ts";

export type CardData = Pick<
  CardModel,
  | "format"
  | "subject"
  | "cause"
  | "voided"
  | "unopened"
  | "state"
  | "edits"
  | "due"
  | "entries"
  | "ledger"
  | "clock"
  | "tallied"
  | "requests"
>;

/** A result that is stored before it is applied, with the subjects by which the ledger names those whom it changes. */
export type Due = Pick<Result<unknown>, "changes" | "tallies"> & { known?: Subject[] };

/** A chat card as it is stored now. */
export class Card<S = unknown> {
  private read?: S;

  constructor(
    readonly message: ChatMessage,
    protected readonly data: CardData,
  ) {}

  get id(): string {
    return this.message.id ?? "";
  }

  get kind(): CardKind {
    return cardKinds.get(this.message.type) as CardKind;
  }

  get state(): S {
    const { format, state, edits } = this.data;
    if (format >= FORMAT) return (this.read ??= joinState(state, edits) as S);
    return (this.read ??= this.upgrade(structuredClone(state), format));
  }

  private upgrade(stored: Data, format: number): S {
    const { kind } = this;
    const second = format < 2 && kind.upgrade ? (kind.upgrade(stored, this) as Data) : stored;
    return (kind.upgradeTo3 ? kind.upgradeTo3(second, this) : second) as S;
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

  /** What the executor worked out for it and has yet to apply. */
  get due(): Due | null {
    return this.data.due ? (JSON.parse(this.data.due) as Due) : null;
  }

  /** Whether this viewer speaks for the card's subject. */
  get isMine(): boolean {
    return controls(this.data.subject.uuid);
  }

  /** All that the card has done, in order. */
  get ledger(): Entry[] {
    return Object.assign([...this.data.ledger], this.data.entries);
  }

  /** How it moved the world clock, if it did and that stands. */
  get clock(): { from: number; to: number } | null {
    const { from, to } = this.data.clock;
    return from === null || to === null ? null : { from, to };
  }

  /** Whether it has used up something in a fight, such as dodges. */
  get tallied(): boolean {
    return this.data.tallied;
  }

  /** Whom the card is about, or a refusal worded for a user if they are gone. */
  about(user?: User): { subject: Subject; actor: Actor } {
    const { subject } = this;
    if (!subject) throw new Refusal("Notice.BadRequest");
    return { subject, actor: requireActor(subject, user) };
  }

  /** What the card has done and not undone. */
  get entries(): Entry[] {
    return this.ledger.filter((entry) => !entry.undone);
  }

  applied(key: string): Entry | undefined {
    return this.entries.find((entry) => entry.key === key);
  }

  /** Whether what it did under a key holds: it was not undone, and neither was anything that it depended on. */
  stands(key: string): boolean {
    const entry = this.applied(key);
    return entry !== undefined && !entry.lapsed;
  }

  /** For a card that should be seen by the same people as this one. */
  get audience(): { whisper: string[]; blind: boolean } {
    return audienceOfMessage(this.message);
  }

  /** The same for a card that someone else may post, so this one's author is named. */
  get readers(): Audience {
    const { whisper, blind } = this.audience;
    const author = whisper.length && !blind ? this.message.author?.id : null;
    return { whisper: author ? [...new Set([...whisper, author])] : whisper, blind };
  }
}

/** The card that a message holds, if it holds one, and of the given kind. */
export function cardOf<S = unknown>(message: ChatMessage | undefined, kind?: CardKind<S>): Card<S> | undefined {
  if (!(message?.system instanceof CardModel) || (kind && message.type !== kind.type)) return undefined;
  return new Card(message, message.system);
}
