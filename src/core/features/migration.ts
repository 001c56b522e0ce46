import type { Feature } from "../feature.ts";
import type { Migration } from "../migration/steps.ts";
import { attempt } from "../notices.ts";
import { enqueue } from "../queue.ts";

const migrate = (steps?: Migration[]): Promise<unknown> =>
  attempt(() => enqueue(async () => (await import("../migration/run.ts")).migrateWorld(steps)));

export default { api: { migrate } } satisfies Feature;
