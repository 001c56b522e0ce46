import type { Feature } from "../../core/feature.ts";
import { gameIcon } from "../../core/system.ts";
import { UnderRoll } from "./under-roll.ts";

export default {
  rolls: [UnderRoll],
  statuses: [{ id: "held", label: "Status.held", img: gameIcon("grab") }],
} satisfies Feature;
