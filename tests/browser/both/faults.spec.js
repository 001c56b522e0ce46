import { expect, test } from "../driver/index.js";
import { FaultRun } from "./fault-run.js";

const ACTIONS = Number(process.env.FAULT_ACTIONS ?? 150);
const SEED = Number(process.env.FAULT_SEED ?? 2026);

test(`2 GMs and 5 players do ${ACTIONS} random actions: nothing twice, nothing lost, and all agree`, async ({
  table,
}) => {
  test.setTimeout(120_000 + ACTIONS * 3000);
  const crowd = new FaultRun(table, SEED);
  await crowd.setUp();
  await crowd.run(ACTIONS);
  console.log(`Seed ${SEED}:`, JSON.stringify(crowd.counts));
  for (const [what, count] of Object.entries(crowd.counts)) expect(count, what).toBeGreaterThan(0);
});
