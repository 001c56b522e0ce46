import type { Feature } from "../../core/feature.ts";
import { creation } from "../character/creation.ts";
import { contacts, gear, load } from "./sheet.ts";

export default { sections: [load, gear, contacts, creation] } satisfies Feature;
