import type { Feature } from "#host/feature.ts";
import { itemCard } from "./card.ts";
import { rulesMigration } from "#host/migration/rules.ts";

export default { cards: [itemCard], migrations: [rulesMigration] } satisfies Feature;
