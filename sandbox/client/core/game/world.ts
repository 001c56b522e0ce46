import { WORLD } from "../../../common/documents.ts";
import type { Data, Loose } from "../../../common/types.ts";
import { DocumentCollection } from "../documents/collections.ts";
import { CONFIG, game, state } from "../env.ts";
import { canvas } from "../map/canvas.ts";
import { receivePack } from "./packs.ts";

export class WorldCollection extends DocumentCollection {
  fromCompendium(document: Data, { keepId = false, clearFolder = false, clearOwnership = true }: Data = {}): Data {
    const data = document.toObject?.() ?? structuredClone(document);
    if (document.pack) data._stats = { ...data._stats, compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearOwnership) data.ownership = { default: 0, [game.userId]: 3 };
    delete data.sort;
    return data;
  }

  async importFromCompendium(pack: Data, id: string, changes: Data = {}, options: Data = {}): Promise<Loose> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`The compendium ${pack.collection} has no document ${id}.`);
    const draft = new this.documentClass(this.fromCompendium(document, options));
    draft.updateSource(changes);
    return this.documentClass.create(draft, { ...options, fromCompendium: true });
  }
}

class Users extends WorldCollection {
  get players(): Data[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): Loose {
    const online = this.filter((user) => user.active && user.isGM);
    return online.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

class Scenes extends WorldCollection {
  get active(): Loose {
    return this.find((scene) => scene.active);
  }

  get current(): Loose {
    return canvas.scene ?? this.active;
  }

  get viewed(): Loose {
    return canvas.scene ?? undefined;
  }
}

class CombatEncounters extends WorldCollection {
  get combats(): Data[] {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }

  get active(): Loose {
    return this.combats.findLast((combat) => combat.active);
  }

  get viewed(): Loose {
    return this.active ?? this.combats[0] ?? null;
  }
}

const SPECIAL: Record<string, typeof WorldCollection> = { User: Users, Scene: Scenes, Combat: CombatEncounters };

/** Builds every document, and only then prepares them. */
export function loadWorld({ documents, packs, active }: Data): void {
  for (const [name, key] of Object.entries(WORLD)) {
    game[key] = new (SPECIAL[name] ?? WorldCollection)(name);
    game.collections.set(name, game[key]);
    CONFIG[name].collection = { instance: game[key] };
    for (const data of documents[name]) game[key]._load(data);
  }
  for (const id of active) game.users.get(id).active = true;
  game.user = game.users.get(game.userId);
  packs.forEach(receivePack);
  state.documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

/** World actors, and the actors of unlinked tokens. */
export function* allActors(): Generator<Data | null> {
  yield* game.actors;
  for (const scene of game.scenes) for (const token of scene.tokens) if (!token.actorLink) yield token.actor;
}
