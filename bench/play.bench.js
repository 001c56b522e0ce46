import { atTheTable } from "./browser.js";
import { GAMES, character } from "./characters.js";
import { gzipped } from "./size.bench.js";

const TESTS = { age: { attribute: "strength", target: 11 }, alpha: { characteristic: "F" } };

async function roll([id, uuid, options]) {
  await game.facanha[id].rollTest(fromUuidSync(uuid), { ...options, configure: false });
}

async function attack([id, uuid]) {
  const actor = fromUuidSync(uuid);
  const weapon = id === "age" ? [actor.itemTypes["age-weapon"][0]] : [];
  const message = await game.facanha[id].attack(actor, ...weapon, { configure: false });
  if (!message) throw new Error("The attack was refused.");
}

const REDRAWS = 100;

/** The mean milliseconds, by the clock, of a whole redraw and the layout that it needs. Painting is left out. */
async function redraws([uuid, count]) {
  const { sheet } = fromUuidSync(uuid);
  const start = performance.now();
  for (let run = 0; run < count; run++) (await sheet.render()).element.getBoundingClientRect();
  return (performance.now() - start) / count;
}

async function measure({ gm, table, time, memory, layoutTime }, id, dist) {
  const row = (name, value, unit, limit) => ({ name: `${GAMES[id]}: ${name}`, value, unit, limit });
  const uuid = await gm.createActor(character(id, 50));
  await gm.openSheet(uuid);
  await gm.run(redraws, [uuid, 10]);
  const laidOut = await layoutTime();
  const sheet = await gm.run(redraws, [uuid, REDRAWS]);
  const layout = ((await layoutTime()) - laidOut) / REDRAWS;

  const cycle = async ([one, times]) => {
    for (let count = 0; count < times; count++)
      await (await fromUuidSync(one).sheet.render({ force: true })).close({ animate: false });
  };
  await gm.run(cycle, [uuid, 20]);
  const before = await memory();
  await gm.run(cycle, [uuid, 200]);
  const after = await memory();

  const rolled = await time(roll, [id, uuid, TESTS[id]], 21);
  const card = await time(async () => {
    for (let count = 0; count < 20; count++) await game.messages.contents.at(-1).renderHTML();
  });

  const mould = await gm.createActor({ ...character(id, 0, "npc"), system: { health: { override: 500 } } });
  const tokens = [];
  for (let count = 0; count < 20; count++) tokens.push((await gm.placeToken(mould)).token);
  await gm.target(...tokens);
  const attacked = await time(attack, [id, uuid]);

  await gm.run(() => {
    globalThis.writes = 0;
    for (const hook of ["updateActor", "createActiveEffect", "createItem"]) Hooks.on(hook, () => globalThis.writes++);
  });
  await gm.run(
    async (all) =>
      void (await game.facanha.damage(
        all.map((one) => fromUuidSync(one).actor),
        5,
      )),
    tokens,
  );
  await table.settle();

  const fetched = await gm.run(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = fetched.flatMap((url) => /systems\/facanha(\/.*\.(?:js|css))$/.exec(url)?.[1] ?? []);
  return [
    row(
      "all JS + CSS fetched for a sheet, a roll and an attack, gzipped",
      gzipped(new Set(files.map((file) => dist + file))),
      "bytes",
    ),
    row("a roll, to its posted card", rolled.script, "ms", 16),
    row("a sheet with 50 items", sheet - layout, "ms", 16),
    row("the same, with the browser's style and layout", sheet, "ms"),
    row("a card", card.script / 20, "ms", 2),
    row("an attack on 20 targets", attacked.script, "ms", 50),
    row("writes for each actor, for plain damage", (await gm.run(() => globalThis.writes)) / tokens.length, "", 1),
    row("listeners left by 200 openings of a sheet", after.listeners - before.listeners, "", 0),
    row("heap left by 200 openings of a sheet", (after.heap - before.heap) / 1000, "kB", 1000),
  ];
}

export default async function ({ dist }) {
  const rows = [];
  for (const id of Object.keys(GAMES)) rows.push(...(await atTheTable((tools) => measure(tools, id, dist))));
  return rows;
}
