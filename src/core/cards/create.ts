import { audienceOf, currentMode, type Audience, type Mode } from "../foundry/visibility.ts";
import { Refusal } from "../notices.ts";
import { subjectOf } from "../subject.ts";
import { t } from "../text.ts";
import { cardOf, type Card } from "./card.ts";
import type { CardKind } from "./kind.ts";

export interface Posting<S> {
  state: S;
  /** Whom the card is about. A player's card must be about an actor that they own. */
  actor?: Actor | null;
  /** Evaluated rolls, for Dice So Nice and other modules. The card draws its dice from its state. */
  rolls?: Roll[];
  /** Who sees it; the chat sidebar's mode unless given. */
  mode?: Mode | Audience;
  /** The id of the card or ledger entry that led to this one. */
  cause?: string;
  /** The roll is for initiative, which Dice So Nice has a setting for. */
  initiative?: boolean;
  /** An attack or a spell, for Automated Animations. Without an item, its name; without `hits`, all are hit. */
  animation?: { item: Item | { name: string }; targets: Actor[]; hits?: Actor[] };
}

/** Stores a card's message. */
export async function createCard<S>(kind: CardKind<S>, posting: Posting<S>, id?: string): Promise<Card<S>> {
  const { state, actor, rolls = [], mode = currentMode(), cause = "" } = posting;
  const subject = actor ? subjectOf(actor) : undefined;
  const Message = foundry.documents.ChatMessage.implementation;
  const alias = subject?.masked ? t("Card.Unknown") : subject?.name;
  const data = {
    ...(id && { _id: id }),
    type: kind.type,
    speaker: actor ? { ...Message.getSpeaker({ actor }), alias } : { alias: game.user.name },
    system: { state, cause, unopened: Boolean(kind.commands?.open), ...(subject && { subject }) },
    ...(rolls.length > 0 && { rolls, sound: CONFIG.sounds.dice }),
    ...(typeof mode === "string" ? audienceOf(mode) : mode),
  };
  // The cast: the League's types know only the sub-types declared to them at compile time.
  const card = cardOf(await Message.create(data as never, { keepId: Boolean(id) }), kind);
  if (!card) throw new Refusal("Notice.NotPosted");
  return card;
}
