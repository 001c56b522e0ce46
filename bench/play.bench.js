import { atTheTable } from "./browser.js";
import { GAMES, TESTS, character } from "./characters.js";
import { gzipped } from "./size.bench.js";

export async function roll([id, uuid, options]) {
  await game.facanha[id].rollTest(fromUuidSync(uuid), { ...options, configure: false });
}

export async function attack([id, uuid]) {
  const actor = fromUuidSync(uuid);
  const weapon = id === "age" ? [actor.itemTypes["age-weapon"][0]] : [];
  const message = await game.facanha[id].attack(actor, ...weapon, { configure: false });
  if (!message) throw new Error("The attack was refused.");
}

async function measure({ gm, table, time }, id, dist) {
  const row = (name, value, unit, limit) => ({ name: `${GAMES[id]}: ${name}`, value, unit, limit });
  const uuid = await gm.createActor(character(id, 50));
  await (await gm.openSheet(uuid)).locator("[data-action=close]").click();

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
    row("a card", card.script / 20, "ms", 2),
    row("an attack on 20 targets", attacked.script, "ms", 50),
    row("writes for each actor, for plain damage", (await gm.run(() => globalThis.writes)) / tokens.length, "", 1),
  ];
}

export default async function ({ dist }) {
  const rows = [];
  for (const id of Object.keys(GAMES)) rows.push(...(await atTheTable((tools) => measure(tools, id, dist))));
  return rows;
}
