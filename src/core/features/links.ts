import type { Feature } from "../feature.ts";
import { useShortcut } from "../links/hotbar.ts";

export default { api: { useShortcut } } satisfies Feature;
