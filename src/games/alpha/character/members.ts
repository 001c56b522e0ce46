/** What the cards and dialogs about several characters share. */
import type { Card } from "#host/cards/card.ts";
import { multiField, type Field } from "#ui/forms/field.ts";
import type { Values } from "#ui/forms/values.ts";
import { Refusal } from "#host/notices.ts";
import { actorOptions, harmMode } from "#ui/party.ts";
import type { Subject } from "#host/subject.ts";
import { controls, viewer, type Viewer } from "#host/viewer.ts";
import { ownActor } from "./own.ts";

/** Whether the whole table follows what befalls a character. */
export const inParty = (actor: Actor): boolean => harmMode(actor) === "public";

export const membersField = (name: string, key: TextKey, actors: Actor[], chosen = actors): Field =>
  multiField(
    name,
    key,
    chosen.map(({ uuid }) => uuid),
    actorOptions(actors),
  );

export const ticked = (values: Values, name: string, actors: Actor[]): Actor[] =>
  actors.filter(({ uuid }) => values.list(name).includes(uuid));

/** Checks who an action is for, which a macro may give as one actor or a list: 3D&T characters that this user owns. */
export function ownedMembers(given: Actor | Actor[]): Actor[] {
  const actors = [...new Set([given].flat())].map(ownActor);
  if (!actors.length) throw new Refusal("Alpha.Nobody");
  return actors;
}

/** Whom a card for these is about: a player's must be about an actor of theirs. */
export const cardActor = (actors: Actor[]): Actor | undefined =>
  actors.length === 1 || !game.user.isGM ? actors[0] : undefined;

/** For `may`: whoever owns every member. */
export const ownsMembers = (card: Card<{ members: Subject[] }>, sender: Viewer = viewer()): boolean =>
  card.state.members.every(({ uuid }) => controls(uuid, sender));

/** Whether this viewer can apply a card again, after an undo or a time with no narrator. Keys are members' indexes. */
export const awaitsMembers = (card: Card<{ members: Subject[] }>): boolean =>
  ownsMembers(card) && card.state.members.some((_subject, index) => !card.applied(String(index)));
