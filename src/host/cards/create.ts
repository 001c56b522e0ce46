import { animate, type Animation } from "#host/foundry/animation.ts";
import { diceLanded } from "#host/foundry/dice.ts";
import { combatOf } from "#host/foundry/scene.ts";
import { audienceOf, currentMode, type Audience, type Mode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { speakerOf, subjectOf } from "#host/subject.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { cardOf, type Card, type Due } from "./card.ts";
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
  /** The ledger entry that left the effect which acts on it. */
  origin?: string;
  /** For the executor's own cards: what `commitDue` is to apply. */
  due?: Due;
  /** The roll is for initiative, which Dice So Nice has a setting for. */
  initiative?: boolean;
  /** For Automated Animations, on the one card that starts an attack or a spell. */
  animation?: Animation;
  /** Its `open` command keeps tallies at most. It is stored as opened and tallied, so it is written and drawn once. */
  costless?: boolean;
  /** Where its area lay, so that the executor can find those whom its author could not see. */
  area?: object;
}

/** Stores a card's message, and waits for its dice to land. One with a given id is the executor's, which never waits. */
export async function createCard<S>(kind: CardKind<S>, posting: Posting<S>, id?: string): Promise<Card<S>> {
  const {
    state,
    actor,
    rolls = [],
    mode = currentMode(),
    cause = "",
    origin = "",
    due,
    initiative,
    animation,
    costless = false,
    area,
  } = posting;
  const subject = actor ? subjectOf(actor) : undefined;
  const Message = foundry.documents.ChatMessage.implementation;
  const combat = (actor && combatOf(actor)) ?? (initiative || game.combat?.started ? game.combat : undefined);
  // For copying a round.
  const fight = combat && `${combat.id}.${combat.round || 1}`;
  const data = {
    ...(id && { _id: id }),
    type: kind.type,
    speaker: actor ? speakerOf(actor, subject) : { alias: game.user.name },
    system: {
      state,
      cause,
      origin,
      due: due ? JSON.stringify(due) : "",
      unopened: !costless && Boolean(kind.commands?.open),
      tallied: costless,
      ...(subject && { subject }),
    },
    ...(rolls.length > 0 && { rolls, sound: CONFIG.sounds.dice }),
    flags: {
      ...(initiative && { core: { initiativeRoll: true } }),
      ...((combat || area) && { [SYSTEM_ID]: { ...(fight && { fight }), ...(area && { area }) } }),
    },
    ...(typeof mode === "string" ? audienceOf(mode) : mode),
  };
  // The cast: the League's types know only the sub-types declared to them at compile time.
  const card = cardOf(await Message.create(data as never, { keepId: Boolean(id) }), kind);
  if (!card) throw new Refusal("Notice.NotPosted");
  const landed = diceLanded(card.message, rolls);
  if (!id) await landed;
  if (actor && animation && !card.message.whisper.length) animate(actor, animation);
  return card;
}
