import { atTheTable } from "./browser.js";
import { GAMES, character } from "./characters.js";

function buildActors([data, count]) {
  globalThis.held = Array.from({ length: count }, () => new Actor.implementation(structuredClone(data)));
}

function prepareActors() {
  for (const actor of globalThis.held) actor.reset();
}

function buildCards(count) {
  const data = game.messages.contents.at(-1).toObject();
  globalThis.held = Array.from({ length: count }, () => new ChatMessage.implementation(structuredClone(data)));
}

async function drawCards() {
  for (const message of globalThis.held) await message.renderHTML();
}

async function measure({ gm, time, memory }) {
  const cost = async (build, argument, work, runs) => {
    await gm.run(() => void (globalThis.held = []));
    const before = await memory();
    await gm.run(build, argument);
    const heap = (await memory()).heap - before.heap;
    return { heap, own: (await time(work, null, runs)).own };
  };
  const growth = (what, small, large) => [
    { name: `Ten times the ${what}: time`, value: large.own / small.own, unit: "×", limit: 12 },
    { name: `Ten times the ${what}: memory`, value: large.heap / small.heap, unit: "×", limit: 12 },
  ];
  const actors = (id, count, items) =>
    cost(buildActors, [character(id, items), count], prepareActors, count * items > 15_000 ? 7 : 31);

  const rows = [];
  for (const [id, name] of Object.entries(GAMES)) {
    const usual = await actors(id, 500, 30);
    rows.push({
      name: `${name}: preparing 500 actors of 30 items, our own code`,
      value: usual.own,
      unit: "ms",
      limit: 100,
    });
    rows.push(...growth(`${name} actors (5,000)`, usual, await actors(id, 5000, 30)));
    rows.push(...growth(`${name} items (300 each)`, usual, await actors(id, 500, 300)));
  }
  const uuid = await gm.createActor(character("age", 0));
  await gm.run(
    async (one) =>
      void (await game.facanha.age.rollTest(fromUuidSync(one), {
        attribute: "strength",
        target: 11,
        configure: false,
      })),
    uuid,
  );
  return [
    ...rows,
    ...growth("cards (5,000)", await cost(buildCards, 500, drawCards, 31), await cost(buildCards, 5000, drawCards, 7)),
  ];
}

export default () => atTheTable(measure);
