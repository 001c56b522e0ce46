import { actorAt } from "./foundry/documents.ts";
import { tokenOf } from "./foundry/scene.ts";
import { Refusal } from "./notices.ts";
import { gameIcon } from "./system.ts";
import { t } from "./text.ts";
import { asOnlooker, controls } from "./viewer.ts";

export { controls, seesNumbers } from "./viewer.ts";

/** An actor as a card remembers it, so that the card still reads well once the actor is gone. */
export interface Subject {
  uuid: string;
  name: string;
  img: string;
  /** Its token hides its name from those who do not own it. */
  masked: boolean;
}

export function subjectOf(actor: Actor, token: TokenDocument | null = tokenOf(actor)): Subject {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const display: number = (token ?? actor.prototypeToken).displayName;
  const stranger = !actor.hasPlayerOwner;
  return {
    uuid: actor.uuid,
    name: (stranger && token?.name) || actor.name,
    img: actor.img ?? "",
    masked: stranger && (Boolean(token?.hidden) || (display !== HOVER && display !== ALWAYS)),
  };
}

const isMasked = (subject: Subject, user?: User): boolean => subject.masked && !controls(subject.uuid, user);

/** The name that a viewer may see. */
export const nameOf = (subject: Subject, user?: User): string =>
  isMasked(subject, user) ? t("Card.Unknown") : subject.name;

export const portraitOf = (subject: Subject): string => (isMasked(subject) ? gameIcon("hood") : subject.img);

/** A message's speaker. Everyone reads the same one, so it has the name that an onlooker may see. */
export const speakerOf = (actor: Actor, subject: Subject = subjectOf(actor)): object => ({
  ...foundry.documents.ChatMessage.implementation.getSpeaker({ actor }),
  alias: asOnlooker(() => nameOf(subject)),
});

/** The subject's actor, or a refusal if it was deleted. */
export function requireActor(subject: Subject, user?: User): Actor {
  const actor = actorAt(subject.uuid);
  if (!actor) throw new Refusal("Notice.Gone", { name: nameOf(subject, user) });
  return actor;
}
