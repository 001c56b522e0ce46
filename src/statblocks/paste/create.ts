/** Storing what was read. */
import { pictureFor } from "#features/builder/pictures.ts";
import { Refusal } from "#host/notices.ts";
import { t } from "#host/text.ts";
import type { Creature } from "./batch.ts";
import type { ActorData } from "#statblocks/common/game.ts";
import { pasteInto } from "./into.ts";
import { reasonOf } from "./reasons.ts";

/** How many actors go in one write. */
const CHUNK = 20;
const SORT_STEP = 100_000;

export function requireCreator(): void {
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("Paste.NotAllowed");
}

/** A creature's data, or a refusal with its first doubt. */
function dataOf(creature: Creature): ActorData {
  const { data, doubts, ruleset, exact } = creature.settled;
  if (doubts[0] || !data) throw new Refusal(...reasonOf(doubts[0] ?? { code: "unrecognised" }));
  const items = ruleset && !exact ? data.items.map((item) => creature.drafts.drafted(item, ruleset)) : data.items;
  return { ...data, items: items.map((item, index) => ({ ...item, sort: (index + 1) * SORT_STEP })) };
}

/** A new NPC that brings no picture gets one for its name, or else for what it is, or else for how it fights. */
function newDataOf(creature: Creature): ActorData {
  const data = dataOf(creature);
  if (data.img || !data.type.endsWith("-npc")) return data;
  const namesOf = (kind: RegExp): string[] => data.items.filter(({ type }) => kind.test(type)).map(({ name }) => name);
  const { concept = "", kinds = "" } = data.system;
  const casts = namesOf(/-spell$/).length > 0;
  const img = pictureFor(
    data.name,
    String(concept),
    String(kinds),
    ...namesOf(/-(unique|kit)$/),
    casts ? "mago" : "",
    ...namesOf(/-weapon$/),
  );
  return img ? { ...data, img, prototypeToken: { ...data.prototypeToken, texture: { src: img } } } : data;
}

// The cast: the League's types know only the sub-types declared to them at compile time.
const createActors = (data: object[], keepId = false): Promise<Actor[]> =>
  foundry.documents.Actor.implementation.createDocuments(data as never[], { keepId });

/** Creates one creature or, with `into`, puts it in the place of that character. */
export async function storeOne(creature: Creature, into?: Actor): Promise<Actor | null> {
  if (into) return pasteInto(into, dataOf(creature), Boolean(creature.result.exact));
  requireCreator();
  return (await createActors([newDataOf(creature)]))[0] ?? null;
}

/** The id of a new folder of actors. Only a narrator may make one. */
export async function createFolder(name: string): Promise<string | null> {
  if (!game.user.isGM) return null;
  const [folder] = await foundry.documents.Folder.implementation.createDocuments([
    { name: name || t("Paste.Many.folder"), type: "Actor" },
  ]);
  return folder?.id ?? null;
}

async function storeChunk(creatures: readonly Creature[], folder: string | null): Promise<void> {
  const ids = creatures.map(() => foundry.utils.randomID());
  try {
    await createActors(
      creatures.map((creature, index) => ({ ...newDataOf(creature), _id: ids[index], folder })),
      true,
    );
  } catch (error) {
    // Those that were not made are tried alone below, and then marked.
    console.warn(error);
  }
  for (const [index, creature] of creatures.entries()) {
    creature.made = game.actors.get(ids[index] ?? "") ?? "failed";
    if (!creature.isMade && creatures.length > 1) await storeChunk([creature], folder);
  }
}

/** Creates some creatures, and marks each as made or failed. `progress` is told how many are done, and may say stop. */
export async function storeMany(
  creatures: readonly Creature[],
  folder: string | null,
  progress: (done: number) => boolean = () => true,
): Promise<void> {
  requireCreator();
  for (let done = 0; progress(Math.min(done, creatures.length)) && done < creatures.length; done += CHUNK)
    await storeChunk(creatures.slice(done, done + CHUNK), folder);
}

export const actorsOf = (creatures: readonly Creature[]): Actor[] =>
  creatures.flatMap(({ made }) => (typeof made === "object" ? made : []));
