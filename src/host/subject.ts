import { MASKED, isUnseen } from "./copy-numbers.ts";
import { copyOf, numberedName } from "./copies.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { tokenOf } from "#host/foundry/scene.ts";
import { Refusal } from "./notices.ts";
import { gameIcon } from "#engine/system.ts";
import { t } from "./text.ts";
import { asOnlooker, controls, hidesName } from "./viewer.ts";

export { controls, seesNumbers } from "./viewer.ts";

/** An actor as a card remembers it, so that the card still reads well once the actor is gone. */
export interface Subject {
  uuid: string;
  name: string;
  img: string;
  /** Its token hides its name from those who do not own it. */
  masked: boolean;
}

/** Players know a stranger by its token alone, and one of their own by its portrait, unless it is in disguise. */
function pictureOf(actor: Actor, token: TokenDocument | null, stranger: boolean): string {
  const src = token?.texture.src;
  if (!src || (!stranger && src === actor.prototypeToken.texture.src)) return actor.img ?? "";
  if (!/\.(webm|mp4|m4v|ogv)(\?|$)/i.test(src)) return src;
  return stranger ? gameIcon("hood") : (actor.img ?? "");
}

export function subjectOf(actor: Actor, token: TokenDocument | null = tokenOf(actor)): Subject {
  const stranger = !actor.hasPlayerOwner;
  return {
    uuid: actor.uuid,
    name: ((stranger || actor.isToken) && token?.name && numberedName(token)) || actor.name,
    img: pictureOf(actor, token, stranger),
    masked: stranger && hidesName(actor, token),
  };
}

const isMasked = (subject: Subject, user?: User): boolean => subject.masked && !controls(subject.uuid, user);

/** The unlinked token that a subject is, while it is in its scene. */
function ownToken({ uuid }: Subject): TokenDocument | undefined {
  const [root, scene = "", , token = ""] = uuid.split(".");
  return root === "Scene" ? game.scenes.get(scene)?.tokens.get(token) : undefined;
}

/** The name that a viewer may see, with the copy's number, even one that it got after the card was posted. */
export function nameOf(subject: Subject, user?: User): string {
  const token = ownToken(subject);
  const copy = token && copyOf(token);
  if (isMasked(subject, user)) {
    return copy?.series === MASKED && !token?.hidden ? `${t("Card.Unknown")} ${copy.number}` : t("Card.Unknown");
  }
  if (!token || !copy || !`${subject.name} `.startsWith(`${token.name} `)) return subject.name;
  const secret = copy.series === MASKED || isUnseen(copy);
  return secret && !controls(subject.uuid, user) ? subject.name : numberedName(token);
}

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
