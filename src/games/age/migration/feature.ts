import type { Feature } from "#host/feature.ts";
import { mending } from "#host/migration/mend.ts";
import { SHIPPED } from "./shipped.ts";

export default { migrations: [mending(SHIPPED)] } satisfies Feature;
