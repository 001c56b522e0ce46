import type { Feature } from "../../core/feature.ts";
import { creation } from "../sheets/creation.ts";
import { contacts, gear, load } from "../sheets/gear.ts";

export default { sections: [load, gear, contacts, creation] } satisfies Feature;
