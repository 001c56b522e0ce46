import type { Setup } from "../../core/feature.ts";
import { UnderRoll } from "../dice/under-roll.ts";

export default { rolls: [UnderRoll], macros: ["rollTest"] } satisfies Setup;
