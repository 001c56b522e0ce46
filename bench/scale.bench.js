import { atTheTable } from "./browser.js";
import { GAMES, character } from "./characters.js";
import { median } from "./fight.js";

const PAIRS = 11;

function buildActors([data, count]) {
  globalThis.held.push(Array.from({ length: count }, () => new Actor.implementation(structuredClone(data))));
}

function prepareActors(batch) {
  for (const actor of globalThis.held[batch]) actor.reset();
}

function buildCards(count) {
  const data = game.messages.contents.at(-1).toObject();
  globalThis.held.push(Array.from({ length: count }, () => new ChatMessage.implementation(structuredClone(data))));
}

async function drawCards(batch) {
  for (const message of globalThis.held[batch]) await message.renderHTML();
}

async function measure({ gm, profile, memory }) {
  /** Builds a small batch and a large one, and times them by turns, since a machine's speed drifts. */
  const compare = async (what, build, work, ...sizes) => {
    await gm.run(() => void (globalThis.held = []));
    const heaps = [(await memory()).heap];
    for (const size of sizes) {
      await gm.run(build, size);
      heaps.push((await memory()).heap);
    }
    const pairs = [];
    for (let run = -1; run < PAIRS; run++) {
      const pair = [(await profile(work, 0)).own, (await profile(work, 1)).own];
      if (run >= 0) pairs.push(pair);
    }
    const row = (measured, value) => ({ name: `Ten times the ${what}: ${measured}`, value, unit: "×", limit: 12 });
    return {
      small: median(pairs.map(([small]) => small)),
      rows: [
        row("time", median(pairs.map(([small, large]) => large / small))),
        row("memory", (heaps[2] - heaps[1]) / (heaps[1] - heaps[0])),
      ],
    };
  };

  const rows = [];
  for (const [id, name] of Object.entries(GAMES)) {
    const grown = (what, items, count) =>
      compare(`${name} ${what}`, buildActors, prepareActors, [character(id, 30), 500], [character(id, items), count]);
    const actors = await grown("actors (5,000)", 30, 5000);
    const usual = `${name}: preparing 500 actors of 30 items, our own code`;
    rows.push({ name: usual, value: actors.small, unit: "ms", limit: 100 }, ...actors.rows);
    rows.push(...(await grown("items (300 each)", 300, 500)).rows);
  }
  const options = { attribute: "strength", target: 11, configure: false };
  await gm.run(
    async ([uuid, given]) => void (await game.facanha.age.rollTest(fromUuidSync(uuid), given)),
    [await gm.createActor(character("age", 0)), options],
  );
  return [...rows, ...(await compare("cards (5,000)", buildCards, drawCards, 500, 5000)).rows];
}

export default () => atTheTable(measure);
