import { atTheTable } from "./browser.js";
import { GAMES, character } from "./characters.js";

const RUNS = 21;

/**
 * Runs in the page: the median milliseconds, by the clock, from the start of a redraw until the sheet is styled and laid
 * out. The change is stored first, and painting is left out.
 */
async function redraw([uuid, change, runs]) {
  const actor = fromUuidSync(uuid);
  const { sheet } = actor;
  const quietly = { render: false };
  const changes = {
    pool: (run) => actor.update({ "system.health.value": 3 + (run % 2) }, quietly),
    async items(run) {
      const names = actor.items.map(({ id }, index) => ({ _id: id, name: `Item ${index}, ${change} ${run}` }));
      await actor.updateEmbeddedDocuments("Item", names, quietly);
    },
    mode: () => (sheet.editing = !sheet.editing),
    // A sheet keeps what it last drew in each mode, and a change leaves the other mode's out of date.
    async firstMode(run) {
      await changes.items(run);
      await sheet.render();
      changes.mode();
    },
    opening: () => sheet.close({ animate: false }),
  };
  const times = [];
  for (let run = -10; run < runs; run++) {
    await changes[change](run + 10);
    const before = sheet.element?.innerHTML;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    await sheet.render({ force: change === "opening" });
    sheet.element.querySelector(".tab.active").getBoundingClientRect();
    if (run >= 0) times.push(performance.now() - start);
    if (change !== "opening" && sheet.element.innerHTML === before) throw new Error(`${change}: nothing was redrawn.`);
  }
  return times.sort((a, b) => a - b)[runs >> 1];
}

async function cycle([uuid, times]) {
  for (let count = 0; count < times; count++)
    await (await fromUuidSync(uuid).sheet.render({ force: true })).close({ animate: false });
}

async function measure({ gm, memory }, id) {
  const row = (name, value, unit, limit) => ({ name: `${GAMES[id]}: ${name}`, value, unit, limit });
  const uuid = await gm.createActor(character(id, 50));
  await gm.openSheet(uuid);
  const time = (change) => gm.run(redraw, [uuid, change, RUNS]);
  const rows = [
    row("a sheet with 50 items, laid out after a pool changes", await time("pool"), "ms", 8),
    row("the whole sheet, after every item changes", await time("items"), "ms", 16),
    row("the whole sheet, between play and edit mode, with nothing changed", await time("mode"), "ms", 16),
    row("the first switch of mode after every item changes", await time("firstMode"), "ms", 16),
    row("opening it, with its window", await time("opening"), "ms"),
  ];
  await gm.run(cycle, [uuid, 1]);
  const before = await memory();
  await gm.run(cycle, [uuid, 200]);
  const after = await memory();
  return [
    ...rows,
    row("listeners left by 200 openings of a sheet", after.listeners - before.listeners, "", 0),
    row("heap left by 200 openings of a sheet", (after.heap - before.heap) / 1000, "kB", 1000),
  ];
}

export default async function () {
  const rows = [];
  for (const id of Object.keys(GAMES)) rows.push(...(await atTheTable((tools) => measure(tools, id))));
  return rows;
}
