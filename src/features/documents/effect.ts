import { ItemModel } from "#host/data/item.ts";
import { editSource, flagOf } from "#host/foundry/documents.ts";
import { combatOf } from "#host/foundry/scene.ts";
import { SYSTEM_ID } from "#engine/system.ts";

type Base = foundry.documents.ActiveEffect;

export class FacanhaEffect extends foundry.documents.ActiveEffect {
  /** The effects of a stowed item wait until it is equipped. */
  override get isSuppressed(): boolean {
    const system: unknown = this.parent?.system;
    return (system instanceof ItemModel && !system.isActive) || super.isSuppressed;
  }

  /** v13 draws only temporary effects on a token, and knows nothing of our timers. */
  override get isTemporary(): boolean {
    const shown = game.release.generation < 14 && Boolean(flagOf(this, "power")) && !flagOf(this, "keeps");
    return shown || super.isTemporary;
  }

  /** A condition remembers the combat in which it was gained, however it was set. */
  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const combat = this.parent instanceof foundry.documents.Actor && this.statuses.size > 0 && combatOf(this.parent);
    if (combat && !flagOf(this, "encounter")) editSource(this, { [`flags.${SYSTEM_ID}.encounter`]: combat.id });
  }
}
