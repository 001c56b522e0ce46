import { applyUnrecorded } from "../../core/changes/apply.ts";
import { setStatus } from "../../core/conditions.ts";
import type { Feature } from "../../core/feature.ts";
import { attempt } from "../../core/notices.ts";
import { attack, type AttackOptions } from "../actions/attack.ts";
import { cast } from "../actions/cast.ts";
import { attackCard } from "../cards/attack.ts";
import { initiativeCard, rollInitiative } from "../cards/initiative.ts";
import { powerCard } from "../cards/power.ts";
import { combat, spells } from "../sheets/combat.ts";

const recover = (actor: Actor): Promise<void> => applyUnrecorded(actor, [setStatus("surprised", false)]);

export default {
  cards: [attackCard, powerCard, initiativeCard],
  sections: [combat, spells],
  initiative: rollInitiative,
  api: {
    attack: (actor: Actor, options?: AttackOptions) => attempt(() => attack(actor, options ?? {})),
    cast: (actor: Actor, item: unknown, options?: AttackOptions) => attempt(() => cast(actor, item, options ?? {})),
  },
  /** K4: surprise lasts through the first round, until the character's next turn. */
  onTurnStart: async (actor, { round }) => (round > 1 ? recover(actor) : undefined),
  onCombatEnd: recover,
} satisfies Feature;
