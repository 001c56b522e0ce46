/** How players know an NPC whose token is not in view, so that its true name does not stand in for the token's. */
import { SYSTEM_ID } from "#engine/system.ts";
import { sameJson } from "#engine/json.ts";
import { flagOf, write } from "#host/foundry/documents.ts";
import { isConcealed } from "#host/foundry/sight.ts";

/** What a token, or a prototype, shows of its actor. */
export interface Guise {
  name: string;
  displayName: number;
  src: string;
}

/** `over` is the prototype's name at the time: a narrator who changes that has chosen how the NPC is known. */
type Remembered = Guise & { over: string };

export const guiseOf = ({ name, displayName, texture }: TokenDocument | Actor["prototypeToken"]): Guise => ({
  name: name ?? "",
  displayName,
  src: texture.src ?? "",
});

const tokenIn = (scene: Scene | null | undefined, { id }: Actor): TokenDocument | undefined =>
  scene?.tokens.find(({ actorLink, actorId }) => actorLink && actorId === id);

/** A linked token that is not drawn for this user: in the players' scene, or on another level of the viewed one. */
export const tokenOutOfView = (actor: Actor): TokenDocument | null =>
  tokenIn(game.scenes.active, actor) ?? tokenIn(game.scenes.current, actor) ?? null;

/** As its token last was, or is in another scene, or else as its prototype is. */
export function lastGuise(actor: Actor): Guise {
  const remembered = flagOf(actor, "guise") as Remembered | undefined;
  if (remembered?.over === actor.prototypeToken.name) return remembered;
  const tokens = game.scenes.contents.flatMap((scene) => tokenIn(scene, actor) ?? []);
  return guiseOf(tokens.find((token) => !isConcealed(token)) ?? actor.prototypeToken);
}

/** On a narrator's client: has a linked NPC remember the guise in which players can meet it. */
export async function rememberGuise(token: TokenDocument): Promise<void> {
  const { actor, actorLink } = token;
  if (!actorLink || !actor || actor.hasPlayerOwner || isConcealed(token)) return;
  const stored = flagOf(actor, "guise");
  const guise: Remembered = { ...guiseOf(token), over: actor.prototypeToken.name ?? "" };
  const isUsual = !stored && sameJson(guiseOf(token), guiseOf(actor.prototypeToken));
  if (!isUsual && !sameJson(guise, stored)) await write(actor, { [`flags.${SYSTEM_ID}.guise`]: guise });
}
