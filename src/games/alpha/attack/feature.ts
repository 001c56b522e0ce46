import type { Feature } from "#host/feature.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { joinCombat } from "#host/initiative.ts";
import { attempt } from "#host/notices.ts";
import { gameIcon } from "#engine/system.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { postAttack, isAttack, postPowerAttack, type AttackOptions } from "./attack.ts";
import { attackCard } from "./card.ts";
import { combat, npcManoeuvres } from "./combat.ts";
import { moves } from "./moves.ts";
import { defenceCard, initiativeCard } from "./sum-card.ts";
import { postDefence, postInitiative } from "./sums.ts";

export default {
  statuses: [
    { id: "surprised", label: "Status.surprised", img: gameIcon("surprised") },
    { id: "defenceless", label: "Status.defenceless", img: gameIcon("shield-disabled") },
    { id: "paralysed", label: "Status.paralysed", img: gameIcon("frozen-body") },
    { id: "poisoned", label: "Status.poisoned", img: gameIcon("poison-bottle") },
    { id: "blind", label: "Status.blind", img: gameIcon("blindfold") },
    { id: "invisible", label: "Status.invisible", img: gameIcon("invisible") },
    { id: "panicked", label: "Status.panicked", img: gameIcon("terror") },
    { id: "furious", label: "Status.furious", img: gameIcon("enrage") },
    { id: "exhausted", label: "Status.exhausted", img: gameIcon("tired-eye") },
    { id: "disarmed", label: "Status.disarmed", img: gameIcon("drop-weapon") },
  ],
  power: ({ actor, held, options }) => (isAttack(held) ? postPowerAttack(actor, held, options) : undefined),
  cards: [attackCard, initiativeCard, defenceCard],
  sections: [moves, npcManoeuvres, combat],
  initiative: postInitiative,
  api: {
    attack: (actor: Actor, options?: AttackOptions) => attempt(() => postAttack(actor, options ?? {})),
    rollDefence: (actor: Actor, options?: { mode?: Mode; pe?: boolean }) =>
      attempt(() => postDefence(actor, options ?? {})),
    rollInitiative: (actor: Actor) => attempt(() => joinCombat(alphaData(actor).parent)),
  },
} satisfies Feature;
