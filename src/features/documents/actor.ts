import { characterOf } from "#host/data/character.ts";
import { POOLS } from "#engine/character.ts";
import { editSource } from "#host/foundry/documents.ts";
import { activeChanges } from "#host/foundry/effects.ts";
import { withItemsGranted, askNewcomer } from "#features/grants/follow.ts";
import { stampFormat } from "#host/migration/loading.ts";
import { refusesNewer } from "#host/migration/format.ts";
import { offering } from "#host/offered.ts";
import { applyRules } from "#features/powers/numbers.ts";
import { rulesetOf } from "#host/ruleset.ts";
import type { Data } from "#engine/system.ts";
import { noteEdit, settleEdit } from "#host/executor/by-hand.ts";
import { DEAD, DEFEATED } from "#features/tokens/defeat.ts";
import { resizePrototype, resizeTokens, sizeOfNew } from "#features/tokens/size.ts";
import { tokenPartOf } from "#features/tokens/part.ts";

type Base = foundry.documents.Actor;

/** Heroes are linked, friendly and seeing; each copy of an NPC is its own creature, with bars for its owner only. */
function tokenDefaults(isHero: boolean): Data {
  const { HOVER, OWNER_HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return {
    actorLink: isHero,
    disposition: isHero ? FRIENDLY : HOSTILE,
    displayName: HOVER,
    displayBars: isHero ? ALWAYS : OWNER_HOVER,
    sight: { enabled: isHero },
  };
}

/** New data with the token defaults beneath it. A whole document, such as a copy, already has its token. */
function withToken<T extends object>(data: T): T {
  const type = String((data as Data).type);
  const model = rulesetOf({ type })?.actors[type];
  if (!model || data instanceof foundry.documents.Actor) return data;
  const prototypeToken = { ...tokenDefaults(model.prototype.isHero), ...sizeOfNew(data as Data) };
  return foundry.utils.mergeObject({ prototypeToken }, data) as T;
}

export class FacanhaActor extends foundry.documents.Actor {
  static override migrateData(source: Data): Data {
    stampFormat(source);
    return super.migrateData(source);
  }

  /** Only here is the data sure to be the caller's own: by `_preCreate`, Foundry may have filled in its defaults. */
  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data, operation]: Parameters<typeof Actor.createDocuments<Temporary>>
  ): ReturnType<typeof Actor.createDocuments<Temporary>> {
    const whole = data && (await Promise.all(data.map((one) => withItemsGranted(withToken(one)))));
    const created = await super.createDocuments(whole, operation);
    askNewcomer(created);
    return created;
  }

  static override getDefaultArtwork(data?: Actor.CreateData): { img: string; texture: { src: string } } {
    const type = String(data?.type);
    const img = rulesetOf({ type })?.portraits[type];
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    ...[data, options, dialog, ...rest]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, options, offering(this.TYPES, dialog), ...rest);
  }

  override getRollData(): Data {
    return { ...super.getRollData(), ...tokenPartOf(this)?.rollData(this) };
  }

  /** The tracker's skull lifts its overlay even when the combatant has refused, and that would raise the dead. */
  override async toggleStatusEffect(
    ...[id, options]: Parameters<Base["toggleStatusEffect"]>
  ): ReturnType<Base["toggleStatusEffect"]> {
    if (id === DEFEATED && options?.overlay && options.active === false && this.statuses.has(DEAD)) return true;
    return super.toggleStatusEffect(id, options);
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    const character = characterOf(this);
    if (!character) return;
    const { changes, words } = applyRules(this);
    Object.assign(character, {
      effectChanges: [...activeChanges(this), ...changes],
      ruleWords: words,
      copy: undefined,
    });
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | void> {
    if (refusesNewer(this._source) || (await super._preCreate(...args)) === false) return false;
    const character = characterOf(this);
    if (!character) return;
    editSource(this, Object.fromEntries(POOLS.map((name) => [`system.${name}.value`, character[name].value])));
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | void> {
    if (refusesNewer(this._source, args[1]) || (await super._preUpdate(...args)) === false) return false;
    resizePrototype(this, args[0], args[1]);
    noteEdit(this, args[1], args[0]);
  }

  protected override _onUpdate(...args: Parameters<Base["_onUpdate"]>): void {
    super._onUpdate(...args);
    resizeTokens(this, args[1], args[2]);
    settleEdit(this, args[1], args[2]);
  }
}
