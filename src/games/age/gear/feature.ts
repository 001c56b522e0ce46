import type { Feature } from "#host/feature.ts";
import { contacts, gear, load } from "./sheet.ts";

export default { sections: [load, gear, contacts] } satisfies Feature;
