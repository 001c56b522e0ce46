import { atTheTable } from "./browser.js";
import { GAMES, TESTS, character } from "./characters.js";
import { defineWaited, timeWaited } from "./fight.js";
import { attack, roll } from "./play.bench.js";

const ITEMS = 30;
const HOLDERS = { age: "age-talent", alpha: "alpha-advantage" };

/** In the words that both games have: a discount, a reminder in each roll that is timed, and a button. */
const COMMON = [
  { when: { type: "always" }, do: [{ type: "add", amount: "-1", value: "manaCost" }] },
  { when: { type: "testing" }, if: [{ type: "switch" }], do: [{ type: "remind", text: "Cuidado" }] },
  { when: { type: "attacking" }, if: [{ type: "health" }], do: [{ type: "remind", text: "Fúria" }] },
  { when: { type: "use" }, if: [{ type: "uses" }], do: [{ type: "mana", amount: "1d6" }] },
];

/** Runs in the page: the rules of each compendium item of a type, but for those that would bring more items. */
async function shippedRules([id, type]) {
  const items = await game.packs.get(`facanha.${id}-items`).getDocuments();
  return items
    .filter((item) => item.type === type)
    .sort((a, b) => a.id.localeCompare(b.id))
    .map((item) => item.toObject().system.rules)
    .filter((rules) => rules.length && !JSON.stringify(rules).includes('"items"'));
}

/** Each item holds one of the common rules, and all those of an item of the compendium. */
function powerful(id, shipped) {
  const items = Array.from({ length: ITEMS }, (_, index) => ({
    name: `Poder ${index}`,
    type: HOLDERS[id],
    system: {
      rules: [COMMON[index % COMMON.length], ...(shipped[Math.floor((index * shipped.length) / ITEMS)] ?? [])],
    },
  }));
  const weapons = id === "age" ? [{ name: "Espada", type: "age-weapon" }] : [];
  return { ...character(id, 0), items: [...items, ...weapons] };
}

async function measure({ gm, time }, id) {
  const row = (name, value, limit) => ({ name: `${GAMES[id]}: ${name}`, value, unit: "ms", limit });
  const data = powerful(id, await gm.run(shippedRules, [id, HOLDERS[id]]));
  const rules = data.items.flatMap(({ system }) => system?.rules ?? []).length;
  const uuid = await gm.createActor(data);
  await gm.run(defineWaited);
  const rolled = await timeWaited(gm, roll, [id, uuid, TESTS[id]]);
  const foe = await gm.createActor({ ...character(id, 0, "npc"), system: { health: { override: 500 } } });
  const attacked = await timeWaited(gm, attack, [id, uuid, [(await gm.placeToken(foe)).actor]]);

  await gm.run((one) => {
    globalThis.held = Array.from({ length: 500 }, () => new Actor.implementation(structuredClone(one)));
  }, data);
  const prepared = await time(() => globalThis.held.forEach((actor) => actor.reset()));
  return [
    row(`preparing 500 actors whose ${ITEMS} items hold ${rules} rules, our own code`, prepared.own, 100),
    row("a roll by one of them, to its posted card", rolled, 16),
    row("an attack by one of them, to its posted card", attacked),
  ];
}

export default async function () {
  const rows = [];
  for (const id of Object.keys(GAMES)) rows.push(...(await atTheTable((tools) => measure(tools, id))));
  return rows;
}
