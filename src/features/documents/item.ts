import { startPrepared } from "#features/prepared/feature.ts";
import { kindOf } from "#features/prepared/kind.ts";
import { followingGrants, leaveGranters } from "#features/grants/follow.ts";
import { oweOnCreation, oweOnUpdate } from "#features/grants/owed.ts";
import { warnOnCreation, withoutDropped } from "#host/migration/dropped-fields.ts";
import { keepRemains, stampFormat } from "#host/migration/loading.ts";
import { showWith, useItem } from "#features/items/use.ts";
import { refusesNewer } from "#host/migration/format.ts";
import { attempt } from "#host/notices.ts";
import { offering } from "#host/offered.ts";
import { rulesetOf } from "#host/ruleset.ts";
import type { Data } from "#engine/system.ts";

type Base = foundry.documents.Item;

export class FacanhaItem extends foundry.documents.Item {
  static override migrateData(source: Data): Data {
    stampFormat(source);
    keepRemains(source);
    return super.migrateData(source);
  }

  static override createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data, operation]: Parameters<typeof Item.createDocuments<Temporary>>
  ): ReturnType<typeof Item.createDocuments<Temporary>> {
    data?.forEach(warnOnCreation);
    return followingGrants(operation, (options) => super.createDocuments(data, options));
  }

  static override updateDocuments(
    ...[data, operation]: Parameters<typeof Item.updateDocuments>
  ): ReturnType<typeof Item.updateDocuments> {
    const held = operation?.parent?.items ?? (operation?.pack ? game.packs.get(operation.pack) : game.items);
    // The cast: an update of items names a pack of items.
    const updates = data?.map((one) => withoutDropped(one, held?.get(String(one._id)) as Item | undefined));
    return followingGrants(operation, (options) => super.updateDocuments(updates, options));
  }

  static override deleteDocuments(
    ...[ids, operation]: Parameters<typeof Item.deleteDocuments>
  ): ReturnType<typeof Item.deleteDocuments> {
    return followingGrants(operation, (options) => super.deleteDocuments(ids, options));
  }

  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    const type = String(data?.type);
    const img = (rulesetOf({ type })?.items[type] ?? kindOf({ type })?.model)?.icon;
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    ...[data, options, dialog, ...rest]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, options, offering(this.TYPES, dialog), ...rest);
  }

  /** Does what the item's main button does, or else shows it in the chat. Null if cancelled or refused. */
  use(options?: Data): Promise<unknown> {
    return kindOf(this) ? startPrepared(this, options) : attempt(() => useItem(this, options));
  }

  /** Shows the item in the chat, without its secrets. */
  toChat(options?: Data): Promise<ChatMessage | null> {
    return attempt(() => showWith(this, options));
  }

  /** Its owner's data beneath its own, which is also under `item`. */
  override getRollData(): Data {
    const item = { ...super.getRollData() };
    return { ...this.actor?.getRollData(), ...item, item };
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | void> {
    leaveGranters(this, args[1]);
    oweOnCreation(this, args[1]);
    return !refusesNewer(this._source) && super._preCreate(...args);
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | void> {
    oweOnUpdate(this, args[0], args[1]);
    return !refusesNewer(this._source, args[1]) && super._preUpdate(...args);
  }
}
