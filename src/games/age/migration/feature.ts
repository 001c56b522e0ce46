import type { Feature } from "#host/feature.ts";
import { mending } from "#host/migration/mend.ts";
import { lossesMigration } from "./losses.ts";
import { naturalMigration } from "./natural.ts";
import { SHIPPED } from "./shipped.ts";

export default { migrations: [mending(SHIPPED), naturalMigration, lossesMigration] } satisfies Feature;
