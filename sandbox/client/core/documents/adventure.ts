import { WORLD } from "../../../common/documents.ts";
import type { Data } from "../../../common/types.ts";
import * as f from "../data/fields.ts";
import { game } from "../env.ts";
import { Hooks } from "../hooks.ts";
import { Document } from "./document.ts";
import * as s from "./schema.ts";

/** What an adventure may hold here, in the order of importing. Each is in the field named as its world collection. */
const CONTENTS = ["Folder", "Actor", "Item", "Scene", "JournalEntry"];

const fieldOf = (name: string): string => WORLD[name] ?? name;

/** By the harsher reading, its contents are plain data, which nothing checks or migrates until it is imported. */
export class Adventure extends Document {
  static override documentName = "Adventure";

  static override defineSchema(): s.Fields {
    const lists = CONTENTS.map((name) => [fieldOf(name), new f.ArrayField(s.object())]);
    return {
      ...s.filed(),
      img: s.image(),
      caption: new f.HTMLField(),
      description: new f.HTMLField(),
      ...Object.fromEntries(lists),
    };
  }

  /** What Foundry's importer does: whatever the world has under the same id is overwritten. */
  async _import(): Promise<void> {
    const [created, updated]: [Data, Data] = [{}, {}];
    for (const name of CONTENTS) {
      const collection = game[fieldOf(name)];
      for (const data of this.toObject()[fieldOf(name)]) {
        const old = collection.get(data._id);
        await old?.delete();
        ((old ? updated : created)[name] ??= []).push(await collection.documentClass.create(data, { keepId: true }));
      }
    }
    Hooks.callAll("importAdventure", this, {}, created, updated);
  }
}
