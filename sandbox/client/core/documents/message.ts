import type { Data, Loose } from "../../../common/types.ts";
import * as f from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { CONFIG, deprecated, game, guarded, isV14 } from "../env.ts";
import { canvas } from "../map/canvas.ts";
import { Hooks } from "../hooks.ts";
import { Document } from "./document.ts";
import { renderMessage } from "./message-html.ts";
import * as s from "./schema.ts";

/** v13's roll modes, to v14's message modes. */
const MODES: Data = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };

function setAudience(data: Data, mode: string): Data {
  if (mode === "public" || mode === "ic") data.whisper = [];
  else if (mode === "self") data.whisper = [game.userId];
  else if ((mode === "gm" || mode === "blind") && !data.whisper?.length) {
    data.whisper = ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
  }
  data.blind = mode === "blind";
  return data;
}

/** v14's `ChatMessage.applyMode`. */
export function applyMode(data: Data, mode: string = game.settings.get("core", "messageMode")): Data {
  if (!(mode in CONFIG.ChatMessage.modes)) throw new Error(`"${mode}" is not a message mode.`);
  return setAudience(data, mode);
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  static override defineSchema(): s.Fields {
    return {
      ...s.common(),
      ...s.typed("ChatMessage", "base"),
      style: s.number(0, { choices: [0, 1, 2, 3] }),
      author: s.reference({ initial: () => game.userId }),
      timestamp: s.number(() => Date.now()),
      flavor: new f.HTMLField(),
      content: new f.HTMLField(),
      speaker: new f.SchemaField({ scene: s.id(), actor: s.id(), token: s.id(), alias: new f.StringField() }),
      whisper: new f.ArrayField(s.id()),
      blind: s.flag(),
      rolls: new f.ArrayField(new s.JSONField()),
      sound: new f.FilePathField({ categories: ["AUDIO"] }),
    };
  }

  /** A mode that this generation does not know leaves the message public. */
  static applyRollMode(data: Data, mode: string): Data {
    if (isV14()) deprecated("ChatMessage.applyRollMode");
    return setAudience(data, MODES[mode === "roll" ? game.settings.get("core", "rollMode") : mode]);
  }

  /** Applies the mode that this generation reads from a call's options, or else the user's own. */
  static _applyModeOption(data: Data, { rollMode, messageMode }: Data): Data {
    if (!isV14()) return this.applyRollMode(data, rollMode || "roll");
    return rollMode && !messageMode ? this.applyRollMode(data, rollMode) : applyMode(data, messageMode || undefined);
  }

  static getWhisperRecipients(name: string): Data[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user: Data) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user: Data) =>
      [user.name, user.character?.name].some((n) => n?.toLowerCase() === wanted),
    );
  }

  static getSpeaker({ scene, actor, token, alias }: Data = {}): Data {
    token = token?.document ?? token ?? (actor ? (actor.token ?? actor.getActiveTokens(false, true)[0]) : undefined);
    if (!actor) token ??= canvas.tokens.controlled[0]?.document;
    actor = token?.actor ?? actor ?? game.user.character;
    return {
      scene: (token?.parent ?? scene ?? canvas.scene)?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias: alias || token?.name || actor?.name || game.user.name,
    };
  }

  static getSpeakerActor(speaker: Data | undefined): Loose {
    const token = game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token);
    return token?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  get author(): Loose {
    return game.users.get(this._source.author) ?? null;
  }

  get speakerActor(): Loose {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias || this.speakerActor?.name || this.author?.name || "";
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  /** `blind` hides only a message that has rolls. */
  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  /** Until here `rolls` holds JSON text, so a model's preparation cannot use it. */
  override prepareDerivedData(): void {
    this.rolls = this._source.rolls.flatMap((json: string) => guarded(() => Roll.fromJSON(json)) ?? []);
  }

  getRollData(): Data {
    return (this.speakerActor ?? this.author?.character)?.getRollData() ?? {};
  }

  override async _preCreate(data: Data, options: Data, user: Data): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.rolls.some((roll: Data) => !roll._evaluated)) throw new Error("A message's rolls must be evaluated.");
    if (options.rollMode || (isV14() && options.messageMode)) {
      this.updateSource(ChatMessage._applyModeOption({ whisper: this.whisper }, options));
    }
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const byModel = typeof this.system.renderHTML === "function";
    const element = await (byModel ? this.system.renderHTML(options) : renderMessage(this));
    Hooks.callAll("renderChatMessageHTML", this, element, ...(byModel ? [] : [{ message: this.toObject() }]));
    return element;
  }
}
