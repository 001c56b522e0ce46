import type { Feature } from "../../core/feature.ts";
import { gear } from "./sheet.ts";

export default { sections: [gear] } satisfies Feature;
