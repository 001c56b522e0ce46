/** Tokens follow their creature's size. One that the narrator has sized otherwise stays so. */
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { valueAt, write } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { trackWork } from "#host/work.ts";

const squaresIn = (type: string, data: object): number | undefined =>
  rulesetOf({ type })
    ?.features.find(({ token }) => token)
    ?.token?.squares?.(data);

/** The width and height of a new actor's token. */
export function sizeOfNew(data: Data): Data {
  const side = squaresIn(String(data.type), data);
  return side ? { width: side, height: side } : {};
}

const hasSide = (token: { width: unknown; height: unknown }, side: unknown): boolean =>
  token.width === side && token.height === side;

/** Options are shared by all the documents of one update. */
const oldSidePath = (actor: Actor): string => `${SYSTEM_ID}.oldSides.${actor.id}`;

/** For an actor about to be updated. Edits the update in place. */
export function resizePrototype(actor: Actor, changed: object, options: object): void {
  const [from, to] = [squaresIn(actor.type, actor._source), squaresIn(actor.type, changed)];
  if (!to || to === from) return;
  foundry.utils.setProperty(options, oldSidePath(actor), from);
  if (actor.isToken || valueAt(changed, "prototypeToken.width") || !hasSide(actor.prototypeToken, from)) return;
  foundry.utils.mergeObject(changed, { prototypeToken: { width: to, height: to } });
}

/** For an actor that has been updated. */
export function resizeTokens(actor: Actor, options: object, userId: string): void {
  const from = valueAt(options, oldSidePath(actor));
  if (!from || actor.pack || (game.users.activeGM?.id ?? userId) !== game.user.id) return;
  const tokens = actor.token
    ? [actor.token]
    : game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => actorId === actor.id));
  for (const token of tokens.filter((one) => one.isOwner && hasSide(one, from))) {
    // A copy may have a size of its own.
    const own = token.actorLink ? undefined : squaresIn(actor.type, token._source.delta ?? {});
    const side = own ?? squaresIn(actor.type, actor._source);
    if (side !== from) void trackWork(write(token, { width: side, height: side }));
  }
}
