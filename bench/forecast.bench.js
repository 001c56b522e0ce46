import { atTheTable } from "./browser.js";

/** Runs in the page: the ready AGE heroes against 8 Salteador and 1 Mapinguari, in milliseconds by the clock. */
async function timed(fights) {
  const [heroes, all] = await Promise.all(
    ["heroes", "adversaries"].map((pack) => game.packs.get(`facanha.age-${pack}`).getDocuments()),
  );
  const named = (name) => all.find((one) => one.name === name);
  const start = performance.now();
  await game.facanha.forecast({
    heroes,
    foes: [...Array(8).fill(named("Salteador")), named("Mapinguari")],
    fights,
    seed: 1,
  });
  return performance.now() - start;
}

/** Runs in the page: from the click that makes that lineup until the window shows a figure for it, and its difficulty. */
async function waitInWindow() {
  const heroes = await game.packs.get("facanha.age-heroes").getDocuments();
  await Actor.implementation.createDocuments(heroes.map((one) => one.toObject()));
  const { element } = await game.facanha.openForecast();
  const until = async (test) => {
    while (!test()) await new Promise((resolve) => setTimeout(resolve, 2));
  };
  const add = async (name) => {
    const select = element.querySelector("[name=foes-add]");
    select.value = [...select.options].find(({ text }) => text === name).value;
    select.dispatchEvent(new Event("change", { bubbles: true }));
    await until(() => !select.isConnected && element.querySelector("[data-win]"));
  };
  for (let count = 0; count < 8; count++) await add("Salteador");
  const start = performance.now();
  await add("Mapinguari");
  const figure = performance.now() - start;
  await until(() => element.querySelector(".fc-outlook .fc-badge"));
  const difficulty = performance.now() - start;
  element.querySelector("[data-does=cancel]").click();
  return { figure, difficulty };
}

export default () =>
  atTheTable(async ({ gm }) => {
    const { figure, difficulty } = await gm.run(waitInWindow);
    const [few, many] = [await gm.run(timed, 1000), await gm.run(timed, 10_000)];
    return [
      { name: "A forecast's first figure", value: figure, unit: "ms", limit: 300 },
      { name: "Its difficulty, once that is certain", value: difficulty, unit: "ms", limit: 1000 },
      { name: "Its 1,000 fights", value: few, unit: "ms" },
      { name: "10,000 fights of 4 heroes against 8 Salteador and 1 Mapinguari", value: many, unit: "ms", limit: 3000 },
      { name: "Ten times the fights", value: many / few, unit: "×", limit: 12 },
    ];
  });
