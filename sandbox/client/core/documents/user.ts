import { isGM } from "../../../common/permissions.ts";
import type { Data, Loose } from "../../../common/types.ts";
import { CONST } from "../constants.ts";
import { _replace } from "../data/patch.ts";
import { game } from "../env.ts";
import { Document } from "./document.ts";
import * as s from "./schema.ts";

/** The lowest role that has each permission. */
const PERMISSIONS: Data = {
  ACTOR_CREATE: 3,
  FILES_BROWSE: 2,
  ITEM_CREATE: 3,
  JOURNAL_CREATE: 3,
  MACRO_SCRIPT: 1,
  MESSAGE_WHISPER: 1,
  SETTINGS_MODIFY: 3,
  TOKEN_CREATE: 3,
};

export class User extends Document {
  static override documentName = "User";

  static override defineSchema(): s.Fields {
    const own = { name: s.name(), role: s.number(1), character: s.reference(), color: s.text("#888888") };
    return { ...s.common(), ...own, hotbar: s.object() };
  }

  override _configure(context: Data): void {
    super._configure(context);
    this.active = false;
    this.targets = new Set();
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  get character(): Loose {
    return game.actors.get(this._source.character) ?? null;
  }

  hasRole(role: string | number): boolean {
    return this.role >= (CONST.USER_ROLES[role] ?? role);
  }

  can(permission: string): boolean {
    if (!(permission in PERMISSIONS)) throw new Error(`The practice table has no permission ${permission}`);
    return this.role >= PERMISSIONS[permission];
  }

  async assignHotbarMacro(macro: Data | null, slot?: number | string, { fromSlot }: Data = {}): Promise<Loose> {
    const hotbar = { ...this.hotbar };
    const place = Number(slot) || Array.from({ length: 50 }, (_, i) => i + 1).find((free) => !hotbar[free]);
    if (!place || place < 1 || place > 50) throw new Error("There is no such free hotbar slot.");
    delete hotbar[fromSlot];
    if (macro) hotbar[place] = macro.id;
    else delete hotbar[place];
    return this.update({ hotbar: _replace(hotbar) });
  }
}
