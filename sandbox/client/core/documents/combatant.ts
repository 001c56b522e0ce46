import type { Data, Loose } from "../../../common/types.ts";
import { Roll } from "../dice/roll.ts";
import { CONFIG, game } from "../env.ts";
import { Document } from "./document.ts";
import * as s from "./schema.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";

  static override defineSchema(): s.Fields {
    return {
      ...s.common(),
      ...s.typed("Combatant", "base"),
      actorId: s.id(),
      tokenId: s.id(),
      sceneId: s.id(),
      name: s.text(),
      img: s.image(),
      initiative: s.number(),
      hidden: s.flag(),
      defeated: s.flag(),
    };
  }

  get combat(): Loose {
    return this.parent;
  }

  get token(): Loose {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Loose {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get players(): Data[] {
    return game.users.filter((user: Data) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isDefeated(): boolean {
    return this.defeated || !!this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "?";
    this.img ||= this.token?.texture.src || this.actor?.img;
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula?: string): Roll {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }
}
