import { valueAt } from "#host/foundry/documents.ts";
import { warn } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { DEAD, DEFEATED, FOLLOWS_STATUS, isDown } from "./defeat.ts";
import { tokenPartOf } from "./part.ts";

type Base = foundry.documents.Combatant;

export class FacanhaCombatant extends foundry.documents.Combatant {
  /** The roll of its actor's ruleset, unless the caller brings a formula. */
  override getInitiativeRoll(formula?: string): Roll {
    const { actor } = this;
    const own = actor && !formula ? tokenPartOf(actor)?.initiativeRoll(actor) : undefined;
    return own ?? super.getInitiativeRoll(formula || "1d6");
  }

  /**
   * Marking a combatant sets its actor's status too. That comes first, so the tracker's skull, which sets the status
   * after this update, finds it done. The skull does not raise the dead.
   */
  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const { actor } = this;
    const defeated = valueAt(args[0], "defeated");
    if (typeof defeated !== "boolean" || valueAt(args[1], FOLLOWS_STATUS) || !actor?.isOwner) return;
    if (!defeated && actor.statuses.has(DEAD)) {
      warn(t("Token.StillDead", { name: this.name ?? actor.name }));
      return false;
    }
    if (defeated !== isDown(actor)) await actor.toggleStatusEffect(DEFEATED, { active: defeated, overlay: true });
  }
}
