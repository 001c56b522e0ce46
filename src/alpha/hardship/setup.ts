import type { Feature } from "../../core/feature.ts";
import { gameIcon } from "../../core/system.ts";

export default {
  statuses: [{ id: "asleep", label: "Status.asleep", img: gameIcon("night-sleep") }],
} satisfies Feature;
