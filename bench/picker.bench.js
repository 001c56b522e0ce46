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
  const [openings, searches, reaches] = [[], [], []];
  for (let run = 0; run < 8; run++) {
    openings.push(await gm.run(timeOpening));
    for (const query of ["m", "me", "memb", "t", "tele", "pontos", "dano", ""])
      searches.push(await gm.run(timeFilter, ["query", query]));
    // The hero has no points left, so every entry must be judged.
    reaches.push(await gm.run(timeFilter, ["reach", true]));
    await gm.page.locator(".fc-workshop [data-do=done]").click();
    await gm.page.locator(".fc-workshop").waitFor({ state: "detached" });
  }
  const row = (what, value, limit) => ({ name: `Picker with 2,000 entries: ${what}`, value, unit: "ms", limit });
  return [
    row("opening, the first time after a reload", openings[0], 200),
    row("opening again", median(openings.slice(1)), 200),
    row("a search, median", median(searches), 16),
    row("a search, the slowest", Math.max(...searches), 16),
    row("“within reach” when nearly nothing is", median(reaches), 16),
  ];
}

export default () => atTheTable(measure);
