import { gameIcon } from "#engine/system.ts";
import type { Feature } from "#host/feature.ts";

/** The conditions that powers bring, and that no action of the game's own sets. */
export default {
  statuses: [
    { id: "prone", label: "Status.prone", img: gameIcon("falling") },
    { id: "slowed", label: "Status.slowed", img: gameIcon("snail") },
    { id: "deaf", label: "Status.deaf", img: gameIcon("hearing-disabled") },
    { id: "charmed", label: "Status.charmed", img: gameIcon("charm") },
    { id: "suffocating", label: "Status.suffocating", img: gameIcon("drowning") },
    { id: "petrified", label: "Status.petrified", img: gameIcon("stone-bust") },
    { id: "coma", label: "Status.coma", img: gameIcon("coma") },
    { id: "diseased", label: "Status.diseased", img: gameIcon("vomiting") },
    { id: "sapped", label: "Status.sapped", img: gameIcon("broken-bone") },
  ],
} satisfies Feature;
