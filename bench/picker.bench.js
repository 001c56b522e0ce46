import { atTheTable } from "./browser.js";

const ENTRIES = 2000;
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** Copies of the compendium's advantages, with their rules and texts, in a compendium of the world's. */
async function fillPack(count) {
  const models = (await game.packs.get("facanha.alpha-items").getDocuments({ type: "alpha-advantage" })).map((one) =>
    one.toObject(),
  );
  const { CompendiumCollection } = foundry.documents.collections;
  const pack = await CompendiumCollection.createCompendium({ type: "Item", name: "many", label: "Muitas" });
  const data = Array.from({ length: count }, (_, index) => {
    const { name, type, img, system } = models[index % models.length];
    return { name: `${name} ${index}`, type, img, system: { ...system, cost: system.cost || 1 } };
  });
  await Item.createDocuments(data, { pack: pack.collection });
}

/** Runs in the page: from a click on "+" until the rows are there and the frame that shows them has been painted. */
async function timeOpening() {
  const start = performance.now();
  document.querySelector("[data-run=addItem][data-type=alpha-advantage]").click();
  while (!document.querySelector(".fc-ware")) await new Promise((resolve) => setTimeout(resolve));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/** Runs in the page: from an input event until the new list is laid out. */
async function timeFilter([filter, value]) {
  const input = document.querySelector(`[data-filter=${filter}]`);
  const results = document.querySelector(".fc-shelf > .fc-stack");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const changed = new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(results, { subtree: true, childList: true, characterData: true });
  });
  const start = performance.now();
  input[input.type === "checkbox" ? "checked" : "value"] = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  await changed;
  void results.offsetHeight;
  return performance.now() - start;
}

async function measure({ gm }) {
  await gm.run(fillPack, ENTRIES);
  const characteristics = { H: { value: 2 }, R: { value: 3 } };
  const uuid = await gm.createActor({ name: "Kai", type: "alpha-hero", system: { characteristics } });
  await gm.reload();
  await gm.openSheet(uuid);
  const devtools = await gm.page.context().newCDPSession(gm.page);
  await devtools.send("Performance.enable");
  const busy = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value * 1000;
  /** The wait, and the page's processor time meanwhile, which other programs on the machine do not lengthen. */
  const timed = async (action, argument) => {
    const before = await busy();
    return { wait: await gm.run(action, argument), work: (await busy()) - before };
  };
  const [openings, searches, reaches] = [[], [], []];
  for (let run = 0; run < 8; run++) {
    openings.push(await timed(timeOpening));
    for (const query of ["m", "me", "memb", "t", "tele", "pontos", "dano", ""])
      searches.push(await timed(timeFilter, ["query", query]));
    // The hero has no points left, so every entry must be judged.
    reaches.push(await timed(timeFilter, ["reach", true]));
    await gm.page.locator(".fc-workshop [data-do=done]").click();
    await gm.page.locator(".fc-workshop").waitFor({ state: "detached" });
  }
  const rows = (what, limit, times, pick = median) => [
    { name: `Picker with 2,000 entries: ${what}`, value: pick(times.map(({ wait }) => wait)), unit: "ms", limit },
    { name: "… and its processor time", value: pick(times.map(({ work }) => work)), unit: "ms" },
  ];
  return [
    ...rows("opening, the first time after a reload", 200, openings.slice(0, 1)),
    ...rows("opening again", 200, openings.slice(1)),
    ...rows("a search, median", 16, searches),
    ...rows("a search, the slowest", 16, searches, (times) => Math.max(...times)),
    ...rows("“within reach” when nearly nothing is", 16, reaches),
  ];
}

export default () => atTheTable(measure);
