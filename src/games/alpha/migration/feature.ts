import type { Feature } from "#host/feature.ts";
import { mending } from "#host/migration/mend.ts";
import { recallChoices } from "./choices.ts";
import { pricesMigration } from "./prices.ts";
import { SHIPPED } from "./shipped.ts";

export default { migrations: [mending(SHIPPED, recallChoices), pricesMigration] } satisfies Feature;
