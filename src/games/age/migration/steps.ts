import { mending } from "#host/migration/mend.ts";
import type { Migration } from "#host/migration/steps.ts";
import { lossesMigration } from "./losses.ts";
import { naturalMigration } from "./natural.ts";
import { SHIPPED } from "./shipped.ts";

export const STEPS: Migration[] = [mending(SHIPPED), naturalMigration, lossesMigration];
