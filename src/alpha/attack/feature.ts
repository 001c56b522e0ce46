import { applyUnrecorded } from "../../core/table/apply.ts";
import { setStatus } from "../../core/engine/change.ts";
import type { Feature } from "../../core/feature.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import { joinCombat } from "../../core/initiative.ts";
import { attempt } from "../../core/notices.ts";
import { attack, type AttackOptions } from "./attack.ts";
import { cast } from "../magic/cast.ts";
import { postDefence, postInitiative } from "./sums.ts";
import { attackCard } from "./card.ts";
import { powerCard } from "../magic/card.ts";
import { defenceCard, initiativeCard } from "./sum-card.ts";
import { alphaData } from "../data/actor.ts";
import { combat } from "./combat.ts";
import { moves, spells } from "./moves.ts";

const recover = (actor: Actor): Promise<void> => applyUnrecorded(actor, [setStatus("surprised", false)]);

export default {
  cards: [attackCard, powerCard, initiativeCard, defenceCard],
  sections: [moves, combat, spells],
  initiative: postInitiative,
  api: {
    attack: (actor: Actor, options?: AttackOptions) => attempt(() => attack(actor, options ?? {})),
    cast: (actor: Actor, item: unknown, options?: AttackOptions) => attempt(() => cast(actor, item, options ?? {})),
    rollDefence: (actor: Actor, options?: { mode?: Mode }) => attempt(() => postDefence(actor, options ?? {})),
    rollInitiative: (actor: Actor) => attempt(() => joinCombat(alphaData(actor).parent)),
  },
  /** K4: surprise lasts through the first round, until the character's next turn. */
  onTurnStart: async (actor, { round }) => (round > 1 ? recover(actor) : undefined),
  onCombatEnd: recover,
} satisfies Feature;
