import type { Feature } from "#host/feature.ts";
import { gear, load } from "./sheet.ts";

export default { sections: [load, gear] } satisfies Feature;
