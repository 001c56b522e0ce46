import type { Feature } from "#host/feature.ts";
import { gear } from "./sheet.ts";

export default { sections: [gear] } satisfies Feature;
