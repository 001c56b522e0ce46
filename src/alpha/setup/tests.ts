import type { Setup } from "../../core/feature.ts";
import { gameIcon } from "../../core/system.ts";
import { UnderRoll } from "../dice/under-roll.ts";

export default {
  rolls: [UnderRoll],
  statuses: [{ id: "held", label: "Status.held", img: gameIcon("grab") }],
  macros: ["rollTest", "hold"],
} satisfies Setup;
