import type { Feature } from "../feature.ts";
import { coinsSetting } from "./coins.ts";

export default { settings: [coinsSetting] } satisfies Feature;
