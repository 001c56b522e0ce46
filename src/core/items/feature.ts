import type { Feature } from "../feature.ts";
import { itemCard } from "./card.ts";
import { rulesMigration } from "./old-fields.ts";

export default { cards: [itemCard], migrations: [rulesMigration] } satisfies Feature;
