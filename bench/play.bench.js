import { atTheTable } from "./browser.js";
import { GAMES, TESTS } from "./characters.js";
import { fillLog, startFight, timeWaited } from "./fight.js";

const LOG = 5000;

export const roll = ([id, uuid, options]) =>
  globalThis.waited(() => game.facanha[id].rollTest(fromUuidSync(uuid), { ...options, configure: false }));

export function attack([id, uuid, targets]) {
  const actor = fromUuidSync(uuid);
  const weapon = id === "age" ? [actor.itemTypes["age-weapon"][0]] : [];
  return globalThis.waited(() => game.facanha[id].attack(actor, ...weapon, { targets, configure: false }));
}

async function damage([uuids, times]) {
  const actors = uuids.map((uuid) => fromUuidSync(uuid));
  for (let count = 0; count < times; count++) await game.facanha.damage(actors, 1, { penetrating: true });
}

async function measure({ gm, table }, id) {
  const row = (name, value, unit, limit) => ({ name: `${GAMES[id]}: ${name}`, value, unit, limit });
  const { hero, foes } = await startFight(gm, id);
  const targets = foes.map(({ actor }) => actor);
  const time = (action, argument) => timeWaited(gm, action, argument);

  await gm.run(attack, [id, hero, targets.slice(0, 1)]);
  await gm.run(roll, [id, hero, TESTS[id]]);
  await fillLog(gm, LOG);
  const rows = [row("a roll", await time(roll, [id, hero, TESTS[id]]), "ms", 16)];
  const attacked = await time(attack, [id, hero, targets]);
  rows.push(row("an attack on 20 targets", attacked, "ms", 50));

  const sent = [];
  for (const history of [0, 150]) {
    await gm.run(damage, [targets.slice(0, 1), history]);
    await table.settle();
    sent.push(await gm.bytesSent(() => gm.run(damage, [targets.slice(0, 1), 1])));
  }
  rows.push(row("a point of damage, sent, on a new actor", sent[0], "bytes", 3000));
  rows.push(row("the same after 150 changes", sent[1], "bytes", 3000));

  await fillLog(gm, LOG * 10);
  const later = await time(attack, [id, hero, targets]);
  return [...rows, row("the attack with ten times the log", later, "ms", 50)];
}

/** What a user waits for, in a running combat with 5,000 cards in the log. */
export default async function () {
  const rows = [];
  for (const id of Object.keys(GAMES)) rows.push(...(await atTheTable((tools) => measure(tools, id))));
  return rows;
}
