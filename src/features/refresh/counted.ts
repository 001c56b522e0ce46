/** Format 1's ready characters have their race's bonus inside their numbers, where the race's new rule would add it again. */
import type { Refreshed } from "#engine/powers/refresh.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { entryId } from "#host/migration/steps.ts";

export interface Counted {
  path: `system.${string}`;
  amount: number;
}

/** What a ready character is known by. */
export interface Ready {
  _id: string;
  name?: string;
  img?: string | null;
  system?: { concept?: unknown };
}

export async function readyCharacters(): Promise<Ready[]> {
  const packs = game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID && metadata.type === "Actor");
  // The casts: these packs hold actors, which the types cannot tell from their metadata.
  const indexes = await Promise.all(packs.map((pack) => pack.getIndex({ fields: ["system.concept" as never] })));
  return indexes.flatMap(({ contents }) => contents as Ready[]);
}

/** An item that came inside a ready character has its entry's own id. An imported one may have kept only its name, picture or concept. */
export function cameWithOwner({ actor, id }: Item, entry: Item, everyReady: readonly Ready[]): boolean {
  if (!actor || id !== entry.id) return false;
  const ids = [entryId(actor._source), actor.id];
  const pictures: unknown[] = [actor.img, actor.prototypeToken.texture.src];
  const concept = storedAt(actor, "system.concept");
  return everyReady.some(
    (ready) =>
      ids.includes(ready._id) ||
      `${actor.name} `.startsWith(`${ready.name} `) ||
      pictures.includes(ready.img ?? "") ||
      (Boolean(concept) && concept === ready.system?.concept),
  );
}

/** What some new rules always add to a stored number that is large enough to hold it already. */
export const countedIn = (vocabulary: Vocabulary, actor: Actor, changed: Refreshed["changed"]): Counted[] =>
  changed
    .flatMap(({ rule, was }) => (!was && rule?.when.type === "always" && !rule.if.length ? rule.do : []))
    .flatMap(({ type, value, amount: text }) => {
      const [path, amount] = [vocabulary.find("value", value)?.key, Number(text)];
      const fits = type === "add" && typeof path === "string" && amount > 0 && Number(storedAt(actor, path)) >= amount;
      // The cast: a value's key is a path under `system`.
      return fits ? { path: path as Counted["path"], amount } : [];
    });
