import type { Feature } from "#host/feature.ts";
import { pendingSection } from "./section.ts";

export default { sections: [pendingSection] } satisfies Feature;
