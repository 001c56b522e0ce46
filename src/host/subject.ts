/** Whom a viewer knows of, and by what name, is decided here and nowhere else. */
import { MASKED, isUnseen } from "./copy-numbers.ts";
import { copyOf, numberedName } from "./copies.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { tokenOf } from "#host/foundry/scene.ts";
import { Refusal } from "./notices.ts";
import { gameIcon } from "#engine/system.ts";
import { t } from "./text.ts";
import { guiseOf, lastGuise, tokenOutOfView, type Guise } from "./guise.ts";
import { isInTracker, partyKnows, userFaces, userSees } from "#host/foundry/sight.ts";
import { asOnlooker, controls, hidesName, isNarrator, viewer, type Viewer } from "./viewer.ts";

export { controls, seesNumbers } from "./viewer.ts";

/** An actor as a card remembers it, so that the card still reads well once the actor is gone. */
export interface Subject {
  uuid: string;
  name: string;
  img: string;
  /** Its token hides its name from those who do not own it. */
  masked: boolean;
  /** What those who do not own it call it, if not by `name`. */
  alias?: string;
  /** Players did not know that it was there. Cards of formats 1 and 2 do not say. */
  unseen?: boolean;
}

/** Players know a stranger by its token alone, and one of their own by its portrait, unless it is in disguise. */
function pictureOf(actor: Actor, { src }: Guise, stranger: boolean): string {
  if (!src || (!stranger && src === actor.prototypeToken.texture.src)) return actor.img ?? "";
  if (!/\.(webm|mp4|m4v|ogv)(\?|$)/i.test(src)) return src;
  return stranger ? gameIcon("hood") : (actor.img ?? "");
}

const whereIs = (actor: Actor): TokenDocument | null => tokenOf(actor) ?? tokenOutOfView(actor);

/** An NPC with no token at hand. A prototype's name that is only the actor's without a copy's number is no disguise. */
function absentSubject(actor: Actor): Subject {
  const guise = lastGuise(actor);
  const disguised = guise.name !== "" && ![actor.name, actor.name.replace(/ \d+$/, "")].includes(guise.name);
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: pictureOf(actor, guise, disguised),
    masked: hidesName(actor, guise),
    unseen: false,
    ...(disguised && { alias: guise.name }),
  };
}

/** An actor as the players know it now. A card stores this, so that what later becomes of the token reveals nothing. */
export function subjectOf(actor: Actor, token: TokenDocument | null = whereIs(actor)): Subject {
  const stranger = !actor.hasPlayerOwner;
  if (stranger && !token) return absentSubject(actor);
  const guise = guiseOf(token ?? actor.prototypeToken);
  const unseen = token !== null && !partyKnows(token) && (game.user.isGM || !token.object || !userSees(token));
  return {
    uuid: actor.uuid,
    name: ((stranger || actor.isToken) && token?.name && numberedName(token)) || actor.name,
    img: pictureOf(actor, guise, stranger),
    masked: unseen || hidesName(actor, guise),
    unseen,
  };
}

/** A card of format 1 or 2 masked whoever was hidden. Only its token can tell which it was, and with that gone it stays a secret. */
function wasUnseen({ uuid, masked, unseen }: Subject): boolean {
  if (unseen !== undefined || !masked) return Boolean(unseen);
  const actor = actorAt(uuid);
  const token = actor && whereIs(actor);
  return !token || !partyKnows(token);
}

/**
 * Whether a viewer knows of a character; `nameOf` says by what name. A subject answers as of its card. An actor answers
 * as of now: for this browser's player by their own sight, and for anyone else by the party's. One with no token is
 * known from the tracker or from its sheet.
 */
export function knowsOf(who: Subject | Actor | null | undefined, user: Viewer = viewer()): boolean {
  if (isNarrator(user)) return true;
  if (!who) return false;
  if ("masked" in who) return controls(who.uuid, user) || !wasUnseen(who);
  if (who.hasPlayerOwner) return true;
  const token = whereIs(who);
  if (token) return user === game.user ? userSees(token) : partyKnows(token);
  return isInTracker(who) || (user !== null && who.testUserPermission(user, "LIMITED"));
}

/** K8: a fighter that the tracker names can be attacked unseen, as by the blind, if no wall is in the way. */
export function mayTarget(actor: Actor): boolean {
  const token = tokenOf(actor);
  return knowsOf(actor) || (token !== null && userFaces(token));
}

/** Whether a card leaves someone out for this viewer. What an older card told of a masked stranger, it still tells. */
export const isLeftOut = (subject: Subject | null | undefined): boolean =>
  Boolean(subject?.unseen) && !knowsOf(subject);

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
    const numbered = copy?.series === MASKED && !token?.hidden && !subject.unseen;
    return numbered ? `${t("Card.Unknown")} ${copy.number}` : t("Card.Unknown");
  }
  if (subject.alias && !controls(subject.uuid, user)) return subject.alias;
  if (!token || !copy || !`${subject.name} `.startsWith(`${token.name} `)) return subject.name;
  const secret = copy.series === MASKED || isUnseen(copy);
  return secret && !controls(subject.uuid, user) ? subject.name : numberedName(token);
}

/** The names in a card's list, without those whom it leaves out for this viewer. */
export const namesOf = (subjects: readonly Subject[]): string[] =>
  subjects.flatMap((subject) => (isLeftOut(subject) ? [] : nameOf(subject)));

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
