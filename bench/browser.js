import { chromium } from "@playwright/test";
import { openHost } from "../tests/browser/driver/practice-host.js";
import { Table } from "../tests/browser/driver/table.js";
import { CHROMIUM_ARGUMENTS, findChromium } from "../tools/chromium.js";

const isOurs = (frame) => frame.url.includes("/systems/facanha/");
const NOT_SCRIPT = ["(idle)", "(program)", "(root)"];

/** Milliseconds in a CPU profile: all script, and the part whose nearest named file is the system's. */
function timesOf({ nodes, samples, timeDeltas }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  // A node comes before its children. Built-ins have no file, and count for their caller.
  for (const node of nodes) {
    if (node.callFrame.url) node.ours = isOurs(node.callFrame);
    for (const child of node.children ?? []) byId.get(child).ours = node.ours;
  }
  const times = { script: 0, own: 0 };
  samples.forEach((id, index) => {
    const { callFrame, ours } = byId.get(id);
    const time = (timeDeltas[index + 1] ?? 0) / 1000;
    if (!NOT_SCRIPT.includes(callFrame.functionName)) times.script += time;
    if (ours) times.own += time;
  });
  return times;
}

/** Runs `measure({ gm, table, profile, time, memory })` as the narrator of an empty world on the practice table. */
export async function atTheTable(measure) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGUMENTS });
  const host = await openHost({ generation: 14, sample: false });
  try {
    const table = new Table(browser, host, 14);
    const gm = await table.join();
    const devtools = await gm.page.context().newCDPSession(gm.page);
    await Promise.all([devtools.send("Profiler.enable"), devtools.send("Performance.enable")]);
    await devtools.send("Profiler.setSamplingInterval", { interval: 200 });

    /** The times of one call of a page function. */
    const profile = async (action, argument) => {
      await devtools.send("Profiler.start");
      await gm.run(action, argument);
      return timesOf((await devtools.send("Profiler.stop")).profile);
    };

    /** The median over `runs` profiles of a page function, after two calls to warm up. */
    const time = async (action, argument, runs = 9) => {
      const results = [];
      for (let run = -2; run < runs; run++) {
        const times = await profile(action, argument);
        if (run >= 0) results.push(times);
      }
      const median = (key) => results.map((one) => one[key]).sort((a, b) => a - b)[runs >> 1];
      return { script: median("script"), own: median("own") };
    };

    const metrics = async () =>
      Object.fromEntries(
        (await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]),
      );

    /** Heap bytes and event listeners, after collecting garbage. */
    const memory = async () => {
      for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
      const { JSHeapUsedSize: heap, JSEventListeners: listeners } = await metrics();
      return { heap, listeners };
    };

    const rows = await measure({ gm, table, profile, time, memory });
    if (table.unexpectedErrors().length) throw new Error(table.unexpectedErrors().join("\n"));
    return rows;
  } finally {
    await browser.close();
    await host.close();
  }
}
