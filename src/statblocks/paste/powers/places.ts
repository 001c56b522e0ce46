/** Where pasted powers can go: a character, the world's items, or a compendium. */
import { sortAfter } from "#engine/draft.ts";
import { characterOf } from "#host/data/character.ts";
import { actorAt, createEmbedded } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { nameKey } from "#statblocks/common/catalogue.ts";
import type { PastedPower } from "./power.ts";

export const WORLD = "world";
/** How many items go in one write. */
const CHUNK = 100;
const SORT_STEP = 100_000;

interface Named {
  name?: string | null;
  type?: unknown;
}

export interface Place {
  /** `WORLD`, a compendium's id or a character's UUID. */
  id: string;
  label: string;
  /** A character takes only its own game's. */
  ruleset?: Ruleset;
  /** A character may be deleted, or a compendium locked, while the window is open. */
  isOpen(): boolean;
  held(): Iterable<Named>;
  create(data: object[]): Promise<unknown[]>;
}

// The casts: the League's types know only the sub-types declared to them at compile time.
const createItems = (data: object[], options: object = {}): Promise<unknown[]> =>
  foundry.documents.Item.implementation.createDocuments(data as never[], options as never);

export const placeOf = (actor: Actor): Place => ({
  id: actor.uuid,
  label: actor.name,
  ruleset: rulesetOf(actor),
  isOpen: () => actorAt(actor.uuid)?.isOwner === true,
  held: () => actor.items,
  create(data) {
    const first = sortAfter(actor.items.contents);
    return createEmbedded(
      actor,
      "Item",
      data.map((item, index) => ({ ...item, sort: first + index * SORT_STEP })),
    );
  },
});

const itemPacks = (): typeof game.packs.contents =>
  game.packs.filter((pack) => pack.metadata.type === "Item" && pack.visible);

/** Those that this user may write, the likeliest first. */
export function places(): Place[] {
  const world = {
    id: WORLD,
    label: t("PastePowers.World"),
    isOpen: () => game.user.can("ITEM_CREATE"),
    held: () => game.items,
    create: createItems,
  };
  const packs = itemPacks()
    .filter(({ locked }) => game.user.isGM && !locked)
    .map((pack) => ({
      id: pack.collection,
      label: t("PastePowers.Pack", { name: pack.title }),
      isOpen: () => game.packs.has(pack.collection) && !pack.locked,
      held: () => pack.index.values(),
      create: (data: object[]) => createItems(data, { pack: pack.collection }),
    }));
  const characters = game.actors
    .filter((actor) => actor.isOwner && Boolean(characterOf(actor)) && /-(?:hero|npc)$/.test(actor.type))
    .sort((a, b) => a.name.localeCompare(b.name));
  return [...(world.isOpen() ? [world] : []), ...packs, ...characters.map(placeOf)];
}

export const keyOf = ({ name, type }: Named): string => `${String(type)} ${nameKey(name ?? "")}`;

/** The keys of the items in the compendia that a new item of a place would hide. A character's hides none. */
export function keysHiddenBy(place: Place): Set<string> {
  const packs = place.ruleset ? [] : itemPacks().filter(({ collection }) => collection !== place.id);
  return new Set(packs.flatMap((pack) => [...pack.index.values()].map(keyOf)));
}

/** The id of a folder of the world's items, which is made unless it is there from an earlier paste. Only a narrator may make one. */
export async function itemFolderNamed(given: string): Promise<string | null> {
  if (!game.user.isGM) return null;
  const name = given || t("PastePowers.Folder");
  const known = game.folders.find((one) => one.type === "Item" && one.name === name && !one._source.folder);
  if (known) return known.id;
  const [folder] = await foundry.documents.Folder.implementation.createDocuments([{ name, type: "Item" }]);
  return folder?.id ?? null;
}

function requireFit(place: Place, ruleset: Ruleset | undefined): void {
  if (!place.isOpen()) throw new Refusal("PastePowers.Refused.place");
  if (place.ruleset && place.ruleset !== ruleset)
    throw new Refusal("PastePowers.Refused.otherGame", { name: place.label });
}

/** Creates some powers, and marks each as made or failed. `progress` is told how many are done, and may say stop. */
export async function storePowers(
  powers: readonly PastedPower[],
  place: Place,
  folder: string | null,
  progress: (done: number) => boolean = () => true,
): Promise<void> {
  requireFit(place, powers[0]?.ruleset);
  for (let done = 0; progress(Math.min(done, powers.length)) && done < powers.length; done += CHUNK) {
    const chunk = powers.slice(done, done + CHUNK);
    const made = (await place.create(chunk.map(({ data }) => ({ ...data, ...(folder && { folder }) })))) as Item[];
    // A module may veto some, so they are told apart by name.
    for (const power of chunk) {
      const at = made.findIndex(({ name, type }) => name === power.name && type === power.type);
      power.made = (at < 0 ? undefined : made.splice(at, 1)[0]) ?? "failed";
    }
  }
}

export const itemsOf = (powers: readonly PastedPower[]): Item[] =>
  powers.flatMap(({ made }) => (typeof made === "object" ? made : []));
