/** Brings an adventure into the world and sets the table for it. Each step adds only what is missing, so it may run again. */
import type { Data } from "#engine/system.ts";
import { openPanel } from "#features/panel/window.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { adventuresPack, openingOf, type Opening } from "./adventures.ts";
import { offerHeroes } from "./heroes-card.ts";
import { importHeroes } from "./samples.ts";

type Contents = Record<"folders" | "items" | "scenes" | "journal", { _id: string }[]>;
type Application = foundry.applications.api.ApplicationV2;

/** In pixels. The windows stay clear of the scene's controls, the hotbar and the sidebar. */
const CLEAR = { left: 64, top: 64, bottom: 76, right: 352 };
const JOURNAL_WIDTH = { least: 540, most: 640 };
const PANEL_WIDTH = 420;
/** The party starts in the upper half of its map. */
const PANEL_SHARE_OF_HEIGHT = 0.47;

// The cast: the League's types know only the sub-types declared to them at compile time.
const contentsOf = (adventure: Adventure): Contents => adventure.toObject() as unknown as Contents;

/** Foundry's own import would overwrite the narrator's edits. */
async function createMissing({ folders, items, scenes, journal }: Contents): Promise<void> {
  const { Folder, Item, Scene, JournalEntry } = foundry.documents;
  const missing = (all: Contents["items"], world: { has(id: string): boolean }): never[] =>
    // The cast: as above.
    all.filter(({ _id }) => !world.has(_id)) as never[];
  const options = { keepId: true };
  await Folder.implementation.createDocuments(missing(folders, game.folders), options);
  await Item.implementation.createDocuments(missing(items, game.items), options);
  // One at a time, since Foundry may activate whatever is created while no scene is active.
  for (const scene of missing(scenes, game.scenes)) await Scene.implementation.createDocuments([scene], options);
  await JournalEntry.implementation.createDocuments(missing(journal, game.journal), options);
}

async function placeParty(scene: Scene, heroes: Actor[], { party }: Opening): Promise<void> {
  const [level] = (storedAt(scene, "levels") ?? []) as { _id: string }[];
  const tokens: Data[] = [];
  for (const [index, hero] of heroes.entries()) {
    if (scene.tokens.some(({ actorId }) => actorId === hero.id)) continue;
    const [x, y] = party[index % party.length] ?? [0, 0];
    const token = await hero.getTokenDocument({ x, y, actorLink: true }, { parent: scene });
    tokens.push({ ...token.toObject(), ...(level && { level: level._id }) });
  }
  if (tokens.length) await scene.createEmbeddedDocuments("Token", tokens);
}

/** The journal on the left and the panel in the lower right, with the party in view above it. */
async function openWindows(journal: JournalEntry | undefined): Promise<void> {
  const [right, bottom] = [innerWidth - CLEAR.right, innerHeight - CLEAR.bottom];
  const height = bottom - CLEAR.top;
  const [panelLeft, panelHeight] = [right - PANEL_WIDTH, Math.round(height * PANEL_SHARE_OF_HEIGHT)];
  const panel = (await openPanel()) as Application | null;
  panel?.setPosition({ left: panelLeft, top: bottom - panelHeight, width: PANEL_WIDTH, height: panelHeight });
  const width = Math.max(JOURNAL_WIDTH.least, Math.min(JOURNAL_WIDTH.most, panelLeft - CLEAR.left));
  const position = { left: CLEAR.left, top: CLEAR.top, width, height };
  await (journal?.sheet as Application | undefined)?.render({ force: true, position });
}

/** For an adventure of ours whose documents are in the world. A party that has moved on to a later scene stays there. */
export async function setTable(adventure: Adventure): Promise<void> {
  const opening = openingOf(adventure);
  if (!opening) return;
  const scenes = contentsOf(adventure).scenes.flatMap(({ _id }) => game.scenes.get(_id) ?? []);
  const heroes = await importHeroes(opening.game);
  const scene =
    scenes.findLast(({ tokens }) => tokens.some(({ actor }) => heroes.includes(actor as Actor))) ?? scenes[0];
  if (scene && scene === scenes[0]) await placeParty(scene, heroes, opening);
  if (!scenes.some(({ active }) => active)) await scene?.activate();
  await offerHeroes(opening.game, heroes);
  await openWindows(game.journal.get(adventure.id ?? ""));
}

export async function startAdventure(id: string): Promise<void> {
  requireNarrator();
  const adventure = (await adventuresPack()?.getDocument(id)) as Adventure | null | undefined;
  if (!adventure) throw new Refusal("Adventure.Missing");
  await createMissing(contentsOf(adventure));
  await setTable(adventure);
}
