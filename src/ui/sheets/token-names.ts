import type { Feature } from "#host/feature.ts";
import { valueAt, write } from "#host/foundry/documents.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { trackWork } from "#host/work.ts";

/** What Foundry adds to the name of a duplicated actor, and not to its token's. */
const COPY = /( \((copy|cópia)\))+$/i;
/** The number that tells copies apart: "Goblin (2)", "Goblin 2". */
const NUMBER = / (\(\d+\)|#?\d+)$/;

/** A token's name once its actor is renamed. One that was named otherwise, as a disguise is, keeps its name. */
function following(name: string, from: string, to: string): string {
  const old = [from, from.replace(COPY, "")];
  if (old.includes(name)) return to;
  const number = NUMBER.exec(name)?.[0];
  return number && old.includes(name.slice(0, -number.length)) ? to + number : name;
}

/** Options are shared by all the documents of one update. */
const oldNamePath = (actor: Actor): string => `${SYSTEM_ID}.oldNames.${actor.id}`;

function renamePrototype(actor: Actor, changed: object, options: object): void {
  const to = valueAt(changed, "name");
  if (typeof to !== "string" || !to.trim() || to === actor.name) return;
  foundry.utils.setProperty(options, oldNamePath(actor), actor.name);
  const name = actor.prototypeToken.name ?? "";
  if (!actor.isToken && (valueAt(changed, "prototypeToken.name") ?? name) === name)
    foundry.utils.setProperty(changed, "prototypeToken.name", following(name, actor.name, to.trim()));
}

async function renameTokens(actor: Actor, options: object, userId: string): Promise<void> {
  const from = valueAt(options, oldNamePath(actor));
  if (typeof from !== "string" || actor.pack || (game.users.activeGM?.id ?? userId) !== game.user.id) return;
  const tokens = actor.token
    ? [actor.token]
    : game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => actorId === actor.id));
  await Promise.all(
    tokens.map(async (token) => {
      // A copy that was renamed on its own sheet goes on with that name.
      if (!token.isOwner || token.actor?.name !== actor.name) return;
      const name = following(token.name, from, actor.name);
      if (name !== token.name) await write(token, { name });
    }),
  );
}

/** Tokens, and so cards, follow their actor's name. */
export default {
  init() {
    Hooks.on("preUpdateActor", renamePrototype);
    Hooks.on("updateActor", (actor, _changed, options, userId) => void trackWork(renameTokens(actor, options, userId)));
  },
} satisfies Feature;
