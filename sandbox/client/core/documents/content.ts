import type { Data, Loose } from "../../../common/types.ts";
import * as f from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { CONFIG, game } from "../env.ts";
import { canvas } from "../map/canvas.ts";
import { escapeHTML } from "../utils.ts";
import { Document } from "./document.ts";
import * as s from "./schema.ts";

const oneOf = (...choices: string[]): f.DataField =>
  new f.StringField({ required: true, choices, initial: choices[0] });

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): s.Fields {
    return { ...s.filed(), type: s.name(), color: new f.StringField({ nullable: true }), sorting: oneOf("a", "m") };
  }

  get contents(): Data[] {
    return game.collections.get(this.type).filter((document: Data) => document.folder === this);
  }
}

const AsyncFunction = Object.getPrototypeOf(async () => {}).constructor;

export class Macro extends Document {
  static override documentName = "Macro";

  static override defineSchema(): s.Fields {
    return {
      ...s.filed(),
      type: oneOf("chat", "script"),
      author: s.reference({ initial: () => game.userId }),
      img: s.image("icons/svg/dice-target.svg"),
      scope: s.text("global"),
      command: s.text(),
    };
  }

  get author(): Loose {
    return game.users.get(this._source.author) ?? null;
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(scope: Data = {}): Promise<Loose> {
    if (!this.canExecute) throw new Error(`User ${game.user.name} lacks permission to run ${this.name}.`);
    const Message = CONFIG.ChatMessage.documentClass;
    const speaker = Message.getSpeaker(scope);
    if (this.type === "chat") return Message.create({ speaker, content: this.command });
    const token = canvas.tokens.get(speaker.token) ?? null;
    const actor = Message.getSpeakerActor(speaker);
    const names = { speaker, actor, token, character: game.user.character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  static override defineSchema(): s.Fields {
    return { ...s.filed(), pages: s.embedded("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  static override defineSchema(): s.Fields {
    return {
      ...s.common(),
      ...s.typed("JournalEntryPage", "text", ["text", "image"]),
      name: s.name(),
      title: new f.SchemaField({ show: s.flag(true), level: s.number(1) }),
      text: new f.SchemaField({ content: new f.HTMLField(), format: s.number(1) }),
      src: s.image(),
      sort: s.number(0),
      ownership: s.object({ default: -1 }),
    };
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";

  static override defineSchema(): s.Fields {
    return {
      ...s.common(),
      type: oneOf("text", "document"),
      name: s.text(),
      description: new f.HTMLField(),
      img: s.image(),
      range: new f.ArrayField(s.number(), { min: 2, max: 2 }),
      weight: s.number(1),
      drawn: s.flag(),
      documentUuid: new f.StringField({ nullable: true }),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";

  static override defineSchema(): s.Fields {
    return {
      ...s.filed(),
      img: s.image("icons/svg/d20-grey.svg"),
      description: new f.HTMLField(),
      results: s.embedded("TableResult"),
      formula: s.text(),
      replacement: s.flag(true),
      displayRoll: s.flag(true),
    };
  }

  getResultsForRoll(total: number): Data[] {
    return this.results.filter(({ drawn, range }: Data) => !drawn && total >= range[0] && total <= range[1]);
  }

  async roll({ roll = Roll.create(this.formula) }: Data = {}): Promise<Data> {
    const rolled = await roll.reroll();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total) };
  }

  async draw({ roll: given, displayChat = true, ...options }: Data = {}): Promise<Data> {
    const { roll, results } = await this.roll({ roll: given });
    if (!this.replacement && !this.pack) {
      await this.updateEmbeddedDocuments(
        "TableResult",
        results.map(({ id }: Data) => ({ _id: id, drawn: true })),
      );
    }
    if (displayChat && results.length) {
      const rows = results.map((result: Data) => `<li><b>${escapeHTML(result.name)}</b> ${result.description}</li>`);
      const dice = this.displayRoll ? await roll.render() : "";
      const content = `<div class="table-draw">${dice}<ul class="table-results">${rows.join("")}</ul></div>`;
      const flags = { core: { RollTable: this.id } };
      await roll.toMessage({ flavor: escapeHTML(this.name), content, flags }, options);
    }
    return { roll, results };
  }
}
