import { mending } from "#host/migration/mend.ts";
import type { Migration } from "#host/migration/steps.ts";
import { recallChoices } from "./choices.ts";
import { pricesMigration } from "./prices.ts";
import { SHIPPED } from "./shipped.ts";

export const STEPS: Migration[] = [mending(SHIPPED, recallChoices), pricesMigration];
